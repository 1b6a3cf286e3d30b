import { chainEnds, laterRetirements } from "./chains.ts";
import { type Catalog, type CatalogFiles, type Entry, keepsName, otherNamesOf, targetsOf } from "./model.ts";
import { targetOf } from "./outcomes.ts";
import { namespaceOwner, rangeOf } from "./ranges.ts";
import { isSlugOf, slugDealer, slugOf } from "./slugs.ts";

const byCode = new Intl.Collator("en", { numeric: true }).compare;

/** A retired code has no file to keep its slug, so it takes the one that it was published under. */
function retiredSlugs({ published }: CatalogFiles, living: Entry[]): (code: string) => string {
  const left = new Set(published);
  for (const { slug } of living) left.delete(slug);
  const deal = slugDealer([...published, ...living.map(({ slug }) => slug)]);
  return (code) => {
    const slug = left.has(slugOf(code)) ? slugOf(code) : [...left].find((name) => isSlugOf(code, name));
    return slug && left.delete(slug) ? slug : deal(code);
  };
}

/** Joins codes, pages and migrations, and derives what no file should state twice. */
export function withEntries(files: CatalogFiles): Catalog {
  const entries = new Map<string, Entry>();
  const dispositions = files.migrations.flatMap((migration) => migration.rows.map((row) => ({ migration, row })));
  const retiredLater = laterRetirements(dispositions, new Set(files.codes.map(({ code }) => code)));
  const catalog = { ...files, entries, retiredLater, aliased: new Map<string, Entry>() };
  const blank = () => ({ page: undefined, retired: undefined, formerly: undefined, absorbs: [] });

  for (const { stem, ...facts } of files.codes.toSorted((a, b) => byCode(a.code, b.code))) {
    const { code } = facts;
    const owner = facts.owner ?? namespaceOwner(files, code) ?? rangeOf(files.ranges, code)?.owner;
    const related = [...facts.related];
    const slug = isSlugOf(code, stem) ? stem : slugOf(code);
    const httpStatuses = [facts.httpStatus ?? []].flat();
    const page = files.pages.get(slug);
    const entry = { ...facts, ...blank(), slug, httpStatus: httpStatuses[0], httpStatuses, owner, related, page };
    entries.set(code, entry);
    for (const name of otherNamesOf(entry)) if (!catalog.aliased.has(name)) catalog.aliased.set(name, entry);
  }
  for (const { code, related } of files.codes) {
    for (const other of related) entries.get(other)?.related.push(code);
  }
  for (const entry of entries.values()) entry.related = [...new Set(entry.related)];

  const retiredSlug = retiredSlugs(files, [...entries.values()]);
  for (const disposition of dispositions) {
    const { migration, row } = disposition;
    const { code, title, symptoms } = row;
    if (row.unnamed || keepsName(row)) continue;
    const retirement = { ...disposition, successors: chainEnds(retiredLater, row.outcomes) };
    const reused = entries.get(code);
    const facts = {
      code,
      title,
      symptoms,
      aliases: [],
      messages: [],
      gaps: [],
      httpStatuses: [],
      related: [...new Set([...targetsOf(row), ...retirement.successors])],
      origin: migration.origin,
    };
    if (reused) reused.formerly = retirement;
    else entries.set(code, { ...facts, ...blank(), slug: retiredSlug(code), retired: retirement });
  }
  for (const disposition of dispositions) {
    for (const outcome of disposition.row.outcomes) {
      targetOf(catalog, outcome)?.absorbs.push({ ...disposition, outcome });
    }
  }
  for (const { name, adds } of files.migrations) {
    for (const entry of adds.flatMap(({ code }) => entries.get(code) ?? [])) entry.addedBy ??= name;
  }
  return catalog;
}
