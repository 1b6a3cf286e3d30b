import { type Catalog, type Entry, otherNamesOf, type Project, replacedBy, targetsOf } from "../catalog/model.ts";
import { isOldCode } from "../catalog/outcomes.ts";
import { sectionOf } from "../catalog/page.ts";
import { routesOf } from "../catalog/routes.ts";
import { type UrlStyle, urlStyle } from "../catalog/urls.ts";
import { deprecationOf } from "../wording/code-notes.ts";
import { noteWords } from "../wording/note-words.ts";
import { inEnglish, isTranslated, partFor, type Translate } from "../wording/phrases.ts";
import { pageIn } from "../wording/retired-page.ts";
import { buildTerms } from "./build-terms.ts";
import { type IndexedCatalog, type IndexedCode, type LookupIndex, lookupFormat } from "./lookup-index.ts";

const unlessEmpty = <T>(items: T[]) => (items.length ? items : undefined);

function noteOf(entry: Entry, translate: Translate): string | undefined {
  const [{ formerly, retired }, words] = [entry, translate(noteWords)];
  if (retired?.row.vendor) return words.retiredVendor;
  if (!formerly) return deprecationOf(entry, translate);
  const old = { version: formerly.migration.from, title: formerly.row.title };
  const now = targetsOf(formerly.row).map((code) => `\`${code}\``);
  return now.length ? words.reusedAndReplaced({ ...old, codes: now.join(words.or) }) : words.reused(old);
}

function indexCode(catalog: Catalog, entry: Entry, translate: Translate): IndexedCode {
  const { code, title, retryable, retryAfter, wrapper, details, retired, slug } = entry;
  const page = pageIn(catalog, entry, translate);
  const leadOf = (title: string) => sectionOf(page, title)?.lead ?? "";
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
    note: noteOf(entry, translate),
    causes: unlessEmpty(causes),
  };
}

function indexCatalog(catalog: Catalog, pages: string[], siteCodes: number, translate: Translate): IndexedCatalog {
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
    codes: entries.map((entry) => indexCode(catalog, entry, translate)),
    pages: pages.filter((route) => route.startsWith(`${id}/`)).map((route) => route.slice(id.length + 1)),
    terms: buildTerms(entries, siteCodes),
  };
}

export function buildIndex(
  project: Project,
  urls: UrlStyle = urlStyle(project.site),
  translate = inEnglish,
): LookupIndex {
  const pages = [...routesOf(project)].filter(([, { kind }]) => kind !== "code").map(([route]) => route);
  const siteCodes = project.catalogs.reduce((sum, { entries }) => sum + entries.size, 0);
  const catalogs = project.catalogs.map((one) => indexCatalog(one, pages, siteCodes, translate));
  const language = partFor([noteWords], translate);
  return { format: lookupFormat, urls, catalogs, language: isTranslated(language) ? language : undefined };
}
