import { type Catalog, type Entry, type Project, replacedBy, targetsOf } from "../catalog/model.ts";
import { isOldCode } from "../catalog/outcomes.ts";
import { sectionOf } from "../catalog/page.ts";
import type { UrlStyle } from "../catalog/urls.ts";
import type { IndexedCatalog, IndexedCode, LookupIndex } from "./lookup-index.ts";

const unlessEmpty = <T>(items: T[]) => (items.length ? items : undefined);

function noteOf({ formerly, retired }: Entry): string | undefined {
  if (retired?.row.vendor) return "This is a vendor code, not a registered one.";
  if (!formerly) return undefined;
  const now = targetsOf(formerly.row).map((code) => `, now \`${code}\``);
  return `In ${formerly.migration.from} logs this code means "${formerly.row.title}"${now.join("")}.`;
}

function indexCode(entry: Entry): IndexedCode {
  const { code, title, retryable, retryAfter, httpStatus, wrapper, details, retired } = entry;
  const causes = entry.absorbs.flatMap(({ migration, row, outcome: { details, optionalDetails } }) =>
    details && isOldCode(row)
      ? [{ code: row.code, title: row.title, version: migration.from, details, optionalDetails }]
      : [],
  );
  return {
    ...{ code, title, retryable, retryAfter, httpStatus, wrapper, details },
    suggestion: sectionOf(entry.page, "Suggestion")?.lead ?? "",
    messages: unlessEmpty(entry.messages),
    replacedBy: retired && replacedBy(entry),
    note: noteOf(entry),
    causes: unlessEmpty(causes),
  };
}

function indexCatalog(catalog: Catalog): IndexedCatalog {
  const { id, name, aliases, pattern, vendor, envelope, lookup } = catalog;
  const ranges = catalog.ranges.map(({ from, to, owner }) => ({ from, to, owner }));
  return {
    id,
    name,
    aliases,
    pattern,
    vendor,
    envelope,
    lookup,
    ranges,
    codes: [...catalog.entries.values()].map(indexCode),
  };
}

export function buildIndex(project: Project, urls: UrlStyle): LookupIndex {
  return { urls, catalogs: project.catalogs.map(indexCatalog) };
}
