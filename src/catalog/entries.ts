import { type Catalog, type CatalogFiles, type Entry, keepsName, targetsOf } from "./model.ts";
import { namespaceOwner, rangeOf } from "./ranges.ts";

const byCode = new Intl.Collator("en", { numeric: true }).compare;

/** Joins codes, pages and migrations, and derives what no file should state twice. */
export function withEntries(files: CatalogFiles): Catalog {
  const entries = new Map<string, Entry>();
  const catalog = { ...files, entries };
  const blank = () => ({ page: undefined, retired: undefined, formerly: undefined, absorbs: [] });

  for (const facts of files.codes.toSorted((a, b) => byCode(a.code, b.code))) {
    const { code } = facts;
    const owner = facts.owner ?? namespaceOwner(files, code) ?? rangeOf(files.ranges, code)?.owner;
    const related = [...facts.related];
    entries.set(code, { ...facts, ...blank(), owner, related, page: files.pages.get(code) });
  }
  for (const { code, related } of files.codes) {
    for (const other of related) entries.get(other)?.related.push(code);
  }
  for (const entry of entries.values()) entry.related = [...new Set(entry.related)];

  const dispositions = files.migrations.flatMap((migration) => migration.rows.map((row) => ({ migration, row })));
  for (const disposition of dispositions) {
    const { migration, row } = disposition;
    const { code, title, symptoms } = row;
    if (row.unnamed || keepsName(row)) continue;
    const reused = entries.get(code);
    const facts = { code, title, symptoms, messages: [], related: targetsOf(row), origin: migration.origin };
    if (reused) reused.formerly = disposition;
    else entries.set(code, { ...facts, ...blank(), retired: disposition });
  }
  for (const disposition of dispositions) {
    for (const outcome of disposition.row.outcomes) {
      entries.get(outcome.target ?? "")?.absorbs.push({ ...disposition, outcome });
    }
  }
  for (const { name, adds } of files.migrations) {
    for (const entry of adds.flatMap(({ code }) => entries.get(code) ?? [])) entry.addedBy ??= name;
  }
  return catalog;
}
