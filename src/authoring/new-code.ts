import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Catalog, type Project, slugsEverUsed } from "../catalog/model.ts";
import { allocation, inSpan, namespaceOwner, numberedSpans, rangeOf, spanLabel } from "../catalog/ranges.ts";
import { codeName } from "../catalog/schemas/fields.ts";
import { slugDealer } from "../catalog/slugs.ts";
import { UserError } from "../diagnostics/user-error.ts";
import { blankPage, yamlText } from "../store/file-text.ts";
import { codeFile, pageFile } from "../store/layout.ts";
import { idsOf } from "../store/readable-project.ts";
import { writeFiles } from "../store/write-files.ts";
import { fits } from "../text/linear-regexp.ts";

export interface NewCodeOptions {
  range?: string;
  title?: string;
  group?: string;
}

const everUsed = (catalog: Catalog) => [...catalog.entries.keys(), ...catalog.published];

function nextFree(catalogs: Catalog[], wanted: string | undefined): { catalog: Catalog; code: string } {
  const spans = catalogs.flatMap((catalog) => catalog.ranges.flatMap(numberedSpans).map((span) => ({ catalog, span })));
  if (!spans.length) throw new UserError("There are no ranges to take a number from. Name the code: errdex new <code>");
  const named = wanted?.toLowerCase().replace(/x+$/, "");
  const [choice, other] = spans.filter(
    ({ span }) => !wanted || spanLabel(span).toLowerCase().replace(/x+$/, "") === named || inSpan(span, wanted),
  );
  if (!choice || other)
    throw new UserError(`Choose a range with --range: ${spans.map(({ span }) => spanLabel(span)).join(", ")}.`);
  const { next } = allocation(choice.span, everUsed(choice.catalog), choice.catalog.taken);
  if (!next)
    throw new UserError(`${spanLabel(choice.span)} is full. Claim another range in ${choice.catalog.origin.file}.`, 1);
  return { catalog: choice.catalog, code: next };
}

function named(catalogs: Catalog[], code: string): { catalog: Catalog; code: string } {
  const unsafe = codeName.safeParse(code).error?.issues[0];
  if (unsafe) throw new UserError(`"${code}" ${unsafe.message}.`);
  const [catalog, other] = catalogs.filter(({ pattern }) => fits(pattern, code));
  if (!catalog)
    throw new UserError(`${code} does not fit the pattern ${catalogs.map(({ pattern }) => pattern).join(" or ")}.`);
  if (other) throw new UserError(`Choose a catalog with --catalog: ${idsOf(catalogs)}.`);
  if (catalog.ranges.length && !rangeOf(catalog.ranges, code)) {
    throw new UserError(`${code} lies in no claimed range. Claim one in ${catalog.origin.file} first.`);
  }
  if (rangeOf(catalog.taken, code)) {
    throw new UserError(
      `${code} is taken elsewhere. If this is that code, take it off taken in ${catalog.origin.file}.`,
    );
  }
  return { catalog, code };
}

/** Writes the two files of the code that is named, or of the next free one in a range. */
export function newCode({ root, catalogs }: Project, name: string | undefined, options: NewCodeOptions) {
  const { catalog, code } = name ? named(catalogs, name) : nextFree(catalogs, options.range);
  const { title = "TODO", group } = options;
  if (group && !catalog.groups.some(({ id }) => id === group)) {
    throw new UserError(`There is no group "${group}". Add it to ${catalog.origin.file}, or use one that is there.`);
  }
  const slug = slugDealer(slugsEverUsed(catalog))(code);
  const [facts, page] = [codeFile(catalog.id, slug), pageFile(catalog.id, slug)];
  const taken = [...everUsed(catalog), ...catalog.aliased.keys()].find((other) => other === code);
  // The page is written first, so a blank one with no code is from a run that was cut short.
  const hasPage = existsSync(join(root, page)) && catalog.pages.get(slug)?.text !== blankPage;
  const existing = taken ?? (hasPage ? page : undefined);
  if (existing) throw new UserError(`${existing} already exists. Nothing was written.`, 1);

  // The namespace's owner is the default, so only another is stated.
  const rangeOwner = rangeOf(catalog.ranges, code)?.owner;
  const owner = (namespaceOwner(catalog, code) ?? rangeOwner) === rangeOwner ? undefined : rangeOwner;
  writeFiles(root, [
    [page, () => blankPage],
    [facts, () => yamlText({ code, title, group, owner })],
  ]);
  return { code, files: [facts, page] };
}
