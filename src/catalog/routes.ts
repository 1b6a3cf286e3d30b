import { type Catalog, guidesOf, type Migration, type Project } from "./model.ts";
import type { Page } from "./page.ts";

export type Route = { anchors: string[]; page: Page | undefined } & (
  | { kind: "home" }
  | { kind: "index" | "ranges" | "retry" | "alias"; catalog: Catalog }
  | { kind: "code" | "guide"; catalog: Catalog; name: string }
  | { kind: "migration"; catalog: Catalog; migration: Migration }
);

/** Names under a catalog that a code may not take. */
export const reservedInCatalog = ["index", "ranges", "retry", "migrations", "guides", "codes.json"];

export const isReservedCode = (code: string) =>
  reservedInCatalog.includes(code.toLowerCase()) || /\.(md|html)$/i.test(code);

/** Names at the top of the site that a catalog or an alias may not take. */
export const reservedAtTop = ["404", "index", "pagefind", "llms.txt", "lookup.json", "opensearch.xml"];

export const migrationSections = {
  totals: "Totals",
  dispositions: "Dispositions",
  "reverse-view": "Reverse view",
  "new-codes": "New codes",
  inconsistencies: "Inconsistencies",
  questions: "Questions",
};

export const aliasRoute = (alias: string) => alias.replace(/^\/|\/$/g, "");

const hasRetryFacts = (catalog: Catalog) => catalog.codes.some((code) => code.retryable !== undefined);

/** Every page of the site, by its route. The link check and the build both read this list. */
export function routesOf(project: Project): Map<string, Route> {
  const routes = new Map<string, Route>([["", { kind: "home", page: undefined, anchors: [] }]]);
  for (const catalog of project.catalogs) {
    const { id, pages } = catalog;
    const prose = (page: Page | undefined, anchors: string[] = []) => ({
      catalog,
      page,
      anchors: [...anchors, ...(page?.headings.map((heading) => heading.id) ?? [])],
    });
    for (const alias of catalog.aliases) routes.set(aliasRoute(alias), { kind: "alias", ...prose(undefined) });
    for (const { code, page } of catalog.entries.values()) {
      routes.set(`${id}/${code}`, { kind: "code", name: code, ...prose(page) });
    }
    routes.set(id, { kind: "index", ...prose(pages.get("index")) });
    if (catalog.ranges.length) routes.set(`${id}/ranges`, { kind: "ranges", ...prose(pages.get("ranges")) });
    if (hasRetryFacts(catalog)) routes.set(`${id}/retry`, { kind: "retry", ...prose(pages.get("retry")) });
    for (const [name, page] of guidesOf(catalog)) routes.set(`${id}/${name}`, { kind: "guide", name, ...prose(page) });
    for (const migration of catalog.migrations) {
      const { id: name, rows, questions } = migration;
      const anchors = [
        ...Object.keys(migrationSections),
        ...rows.map((row) => row.code),
        ...questions.map((q) => q.id),
      ];
      routes.set(`${id}/migrations/${name}`, {
        kind: "migration",
        migration,
        ...prose(pages.get(`migrations/${name}`), anchors),
      });
    }
  }
  return routes;
}

export type Link = { external: true } | { external: false; route: string; file: boolean; query: string; hash: string };

/**
 * Where a link written on the page at `from` leads. It may be written as a URL ("/catalog/CODE/", "../CODE/")
 * or as a path between Markdown files ("CODE.md"). Schemes that could run code lead nowhere.
 */
export function resolveLink(href: string, from: string, page: Page): Link | undefined {
  if (/^(https?:|mailto:|\/\/)/i.test(href)) return { external: true };
  const toSource = /^[^/][^?#]*\.md([?#]|$)/.test(href);
  const base = `x://site/${toSource ? page.file.replace(/^content\//, "") : `${from}/`}`;
  const url = URL.canParse(href, base) ? new URL(href, base) : undefined;
  if (url?.protocol !== "x:") return undefined;
  const path = url.pathname.replace(/^\/|\/$/g, "");
  const route = toSource ? path.replace(/(\/index)?\.md$/, "") : path;
  return { external: false, route, file: !toSource && /\.\w+$/.test(url.pathname), query: url.search, hash: url.hash };
}

/** The site's files other than pages, which links may lead to. */
export function isSiteFile(routes: Map<string, Route>, path: string): boolean {
  const kindOf = (ending: RegExp) => ending.test(path) && routes.get(path.replace(ending, ""))?.kind;
  return (
    path === "llms.txt" ||
    kindOf(/\.md$/) === "code" ||
    kindOf(/\.md$/) === "guide" ||
    kindOf(/\/codes\.json$/) === "index" ||
    kindOf(/\.(csv|json)$/) === "migration"
  );
}
