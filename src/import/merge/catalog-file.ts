import { isDeepStrictEqual } from "node:util";
import type { Catalog } from "../../catalog/model.ts";
import { type Declared, factId } from "../../catalog/schemas/catalog.ts";
import { type Edit, editYaml } from "../../store/edit-yaml.ts";
import { yamlText } from "../../store/file-text.ts";
import { limits } from "../../text/limits.ts";
import { fits } from "../../text/linear-regexp.ts";
import { oneLine } from "../../text/lines.ts";
import { capitalised, nameWords } from "../../text/words.ts";
import type { CodeRow } from "../code-rows.ts";
import { inferPattern } from "./infer-pattern.ts";

/** Gives groups and facts their ids, and keeps those that the catalog does not list yet. */
export function namingFor(catalog: Catalog | undefined, rows: CodeRow[]) {
  // "Data" and "DATA." are one group.
  const key = (name: string) => oneLine(name).normalize("NFKC").toLowerCase().replace(/\.$/, "");
  const groupIds = new Map(
    catalog?.groups.flatMap(({ id, title }) => [
      [key(title), id],
      [key(id), id],
    ]),
  );
  const factIds = new Map(
    catalog?.facts.flatMap(({ id, label }) => [
      [key(label), id],
      [id, id],
    ]),
  );
  const owners = new Map<string, string>(rows.map(({ code }) => [code, code]));
  for (const [name, { code }] of [...(catalog?.entries ?? []), ...(catalog?.aliased ?? [])]) owners.set(name, code);
  const added = { groups: [] as Catalog["groups"], facts: [] as Catalog["facts"] };

  function groupId(name: string): string {
    if (!groupIds.has(key(name))) added.groups.push({ id: oneLine(name), title: oneLine(name) });
    return groupIds.set(key(name), groupIds.get(key(name)) ?? oneLine(name)).get(key(name)) ?? name;
  }
  function idOfFact(label: string): string {
    const words = nameWords(label).join("_").replace(/\W/g, "").slice(0, 50);
    const id = factIds.get(key(label)) ?? (factId.safeParse(words).success ? words : `other_${words}`);
    if (!factIds.has(id)) added.facts.push({ id, label });
    factIds.set(id, id).set(key(label), id);
    return id;
  }
  const claims = (alias: string, code: string) =>
    alias !== code && owners.set(alias, owners.get(alias) ?? code).get(alias) === code;
  return { groupId, factId: idOfFact, claims, added };
}

export interface CatalogAdditions extends Pick<Catalog, "groups" | "facts"> {
  codes: string[];
  /** The old page's path, whose #anchors are to forward. */
  alias: string | undefined;
  declared: Declared | undefined;
}

/** A person may write the very pattern that errdex would infer, so only this remark tells whose it is. */
export const inferredRemark = "# inferred: import widens it";

/** A pattern that errdex made is made anew; a person's gets the new codes beside it. */
function widened({ pattern, entries }: Catalog, codes: string[]): string | undefined {
  const misfits = codes.filter((code) => !fits(pattern, code));
  if (!misfits.length) return undefined;
  const present = [...entries.keys()];
  const [anew, beside] = [inferPattern([...present, ...misfits]), `${pattern}|${inferPattern(misfits)}`];
  return pattern === inferPattern(present) || beside.length > limits.textLength ? anew : beside;
}

/** A new catalog.yaml, or the present one with only what it lacks added. */
export function catalogText(
  id: string,
  catalog: Catalog | undefined,
  raw: string,
  additions: CatalogAdditions,
): string {
  const { codes, alias, declared, groups, facts } = additions;
  const lists = {
    aliases: alias && !catalog?.aliases.includes(alias) ? [alias] : [],
    declared: declared ? [JSON.parse(JSON.stringify(declared)) as Declared] : [],
    facts,
    groups,
  };
  if (!catalog) {
    const stated = Object.entries(lists).filter(([, items]) => items.length);
    const head = yamlText({ format: 1, name: capitalised(id), pattern: inferPattern(codes) });
    return `${head.trimEnd()} ${inferredRemark}\n${stated.length ? yamlText(Object.fromEntries(stated)) : ""}`;
  }
  const pattern = widened(catalog, codes);
  const isSame = (other: Declared) => other.file === declared?.file && (!other.name || other.name === declared.name);
  const known = catalog.declared.findIndex(isSame);
  const edits = Object.entries(lists).flatMap(([key, items]) =>
    items.flatMap((item, place): Edit[] => {
      if (key !== "declared" || known < 0) return [[[key, catalog[key as keyof typeof lists].length + place], item]];
      return isDeepStrictEqual(catalog.declared[known], item) ? [] : [[[key, known], item]];
    }),
  );
  return editYaml({ file: catalog.origin.file, text: raw }, pattern ? [[["pattern"], pattern], ...edits] : edits);
}
