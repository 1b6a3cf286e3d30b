import { type Catalog, type Entry, otherNamesOf, type Project, replacedBy, targetsOf } from "../catalog/model.ts";
import { isOldCode } from "../catalog/outcomes.ts";
import { sectionOf } from "../catalog/page.ts";
import { routesOf } from "../catalog/routes.ts";
import { type UrlStyle, urlStyle } from "../catalog/urls.ts";
import { deprecationOf } from "../wording/code-notes.ts";
import { buildTerms } from "./build-terms.ts";
import { type IndexedCatalog, type IndexedCode, type LookupIndex, lookupFormat } from "./lookup-index.ts";

const unlessEmpty = <T>(items: T[]) => (items.length ? items : undefined);

function noteOf(entry: Entry): string | undefined {
  const { formerly, retired } = entry;
  if (retired?.row.vendor) return "This is a vendor code, not a registered one.";
  if (!formerly) return deprecationOf(entry);
  const now = targetsOf(formerly.row).map((code) => `, now \`${code}\``);
  return `In ${formerly.migration.from} logs this code means "${formerly.row.title}"${now.join("")}.`;
}

function indexCode(entry: Entry): IndexedCode {
  const { code, title, retryable, retryAfter, wrapper, details, retired, slug } = entry;
  const leadOf = (title: string) => sectionOf(entry.page, title)?.lead ?? "";
  const causes = entry.absorbs.flatMap(({ migration, row, outcome: { details, optionalDetails } }) =>
    details && isOldCode(row)
      ? [{ code: row.code, title: row.title, version: migration.from, details, optionalDetails }]
      : [],
  );
  return {
    ...{ code, title, retryable, retryAfter, wrapper, details },
    slug: slug === code ? undefined : slug,
    aliases: unlessEmpty(otherNamesOf(entry)),
    httpStatuses: unlessEmpty(entry.httpStatuses),
    deprecated: entry.deprecated && true,
    suggestion: leadOf("Suggestion") || leadOf("Why it happens"),
    messages: unlessEmpty(entry.messages),
    replacedBy: retired && replacedBy(entry),
    note: noteOf(entry),
    causes: unlessEmpty(causes),
  };
}

function indexCatalog(catalog: Catalog, pages: string[], siteCodes: number): IndexedCatalog {
  const { id, name, aliases, pattern, vendor, envelope, lookup } = catalog;
  const entries = [...catalog.entries.values()];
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
    codes: entries.map(indexCode),
    pages: pages.filter((route) => route.startsWith(`${id}/`)).map((route) => route.slice(id.length + 1)),
    terms: buildTerms(entries, siteCodes),
  };
}

export function buildIndex(project: Project, urls: UrlStyle = urlStyle(project.site)): LookupIndex {
  const pages = [...routesOf(project)].filter(([, { kind }]) => kind !== "code").map(([route]) => route);
  const siteCodes = project.catalogs.reduce((sum, { entries }) => sum + entries.size, 0);
  return { format: lookupFormat, urls, catalogs: project.catalogs.map((one) => indexCatalog(one, pages, siteCodes)) };
}
