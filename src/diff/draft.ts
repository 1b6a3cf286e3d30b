import { Document, type YAMLMap } from "yaml";
import type { Catalog, Project } from "../catalog/model.ts";
import { id as idSchema } from "../catalog/schemas/fields.ts";
import { UserError } from "../diagnostics/user-error.ts";
import { writeFiles } from "../store/write-files.ts";
import { limits } from "../text/limits.ts";
import { oneLine } from "../text/lines.ts";
import { type CodeRecord, recordsOf } from "./code-record.ts";
import type { Base } from "./comparison.ts";
import { successorFinder } from "./successors.ts";

const instructions = ` A draft by \`errdex diff\`. Name the two versions, and correct each outcome.
 The check fails until every \`suggested\` has been removed.`;

const asText = (text: string) => oneLine(text).slice(0, limits.textLength);

function draftText(catalog: Catalog, id: string, old: CodeRecord[], gone: CodeRecord[]): string {
  const known = new Set(old.map(({ code }) => code));
  const live = recordsOf(catalog).filter(({ retired }) => !retired);
  const added = new Set(live.map(({ code }) => code).filter((code) => !known.has(code)));
  const successors = gone.map(successorFinder(live, added));
  const groups = catalog.groups.filter(({ id }) => gone.some(({ group }) => group === id));
  const rows = gone.map(({ code, title, summary, group }, index) => {
    const target = successors[index]?.[0]?.code;
    const kind = target === undefined ? "undecided" : added.has(target) ? "new" : "existing";
    return {
      code,
      title: asText(title),
      group: groups.find(({ id }) => id === group)?.id,
      meant: asText(summary),
      outcomes: [{ kind, target, suggested: true }],
    };
  });
  const targets = new Set(successors.map(([best]) => best?.code));
  const adds = [...added].filter((code) => targets.has(code)).map((code) => ({ code }));
  const document = new Document({
    ...{ name: `${catalog.name} ${id}`, title: `Codes retired in ${id}`, from: `pre-${id}`, to: id },
    ...{ ...(groups.length && { groups }), ...(adds.length && { adds }), rows },
  });
  document.commentBefore = instructions;
  for (const [index, [, ...others]] of successors.entries()) {
    const outcome = document.getIn(["rows", index, "outcomes", 0]) as YAMLMap;
    outcome.commentBefore = others.map(({ code, title }) => ` Or ${code}: ${title}`).join("\n") || null;
  }
  return document.toString({ lineWidth: 0 });
}

/** Writes a migration for each catalog that has lost codes since the base, and gives the files' names. */
export function draftMigrations({ root, catalogs }: Project, base: Base, id: string): string[] {
  if (!idSchema.safeParse(id).success) {
    throw new UserError(
      `"${id}" cannot name a migration. Use lower-case letters, digits, dots and hyphens, as in 2.0.`,
    );
  }
  const drafts = catalogs.flatMap((catalog): [string, () => string][] => {
    const old = base.catalogs.get(catalog.id)?.codes ?? [];
    const gone = old.filter(({ code }) => !catalog.entries.has(code));
    if (!gone.length) return [];
    const taken = catalog.migrations.find((migration) => migration.id === id);
    if (taken) throw new UserError(`${taken.origin.file} exists. Give --draft another name. Nothing was written.`);
    return [[`registry/${catalog.id}/migrations/${id}.yaml`, () => draftText(catalog, id, old, gone)]];
  });
  writeFiles(root, drafts);
  return drafts.map(([file]) => file);
}
