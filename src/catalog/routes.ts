import { type Catalog, guidesOf, type Migration, type Project } from "./model.ts";
import type { Page } from "./page.ts";
import { slugOf } from "./slugs.ts";

export type Route = { anchors: string[]; page: Page | undefined } & (
  | { kind: "home" }
  | { kind: "index" | "ranges" | "retry" | "alias"; catalog: Catalog }
  | { kind: "code" | "guide"; catalog: Catalog; name: string }
  | { kind: "migration"; catalog: Catalog; migration: Migration }
);

/** The files at the top of errdex's part of a site. */
export const topFiles = { llms: "llms.txt", lookup: "lookup.json", openSearch: "opensearch.xml" };

/** Names at the top of the site that a catalog or an alias may not take. */
export const reservedAtTop = ["404", "index", "pagefind", ...Object.values(topFiles)];

export const migrationAnchors = [
  "totals",
  "dispositions",
  "reverse-view",
  "new-codes",
  "inconsistencies",
  "questions",
] as const;

export const retryAnchors = ["retryable", "with-a-caveat", "not-retryable", "not-stated"] as const;

export const codeRoute = (catalog: Catalog, code: string) =>
  `${catalog.id}/${catalog.entries.get(code)?.slug ?? slugOf(code)}`;

/** A table makes way for a code of its name, since a link made from the code alone must reach the code. */
function tableRoute({ id, entries }: Catalog, name: "ranges" | "retry"): string {
  return [...entries.keys()].some((code) => code.toLowerCase() === name) ? `${id}/tables/${name}` : `${id}/${name}`;
}

/** The name of a migration's page under its catalog, and of its prose in the content folder. */
export const migrationName = (migration: Migration) => `migrations/${migration.id}`;

export const migrationRoute = (catalog: Catalog, migration: Migration) => `${catalog.id}/${migrationName(migration)}`;

export const aliasRoute = (alias: string) => alias.replace(/^\/|\/$/g, "");

const hasRetryFacts = (catalog: Catalog) => catalog.codes.some((code) => code.retryable !== undefined);

/** Every page of the site, by its route. The link check and the build both read this list. */
export function routesOf(project: Project): Map<string, Route> {
  const routes = new Map<string, Route>([["", { kind: "home", page: undefined, anchors: [] }]]);
  for (const catalog of project.catalogs) {
    const { id, pages } = catalog;
    const prose = (page: Page | undefined, anchors: readonly string[] = []) => ({
      catalog,
      page,
      anchors: [...anchors, ...(page?.headings.map((heading) => heading.id) ?? [])],
    });
    for (const alias of catalog.aliases) routes.set(aliasRoute(alias), { kind: "alias", ...prose(undefined) });
    for (const { code, page } of catalog.entries.values()) {
      routes.set(codeRoute(catalog, code), { kind: "code", name: code, ...prose(page) });
    }
    routes.set(id, { kind: "index", ...prose(pages.get("index")) });
    if (catalog.ranges.length)
      routes.set(tableRoute(catalog, "ranges"), { kind: "ranges", ...prose(pages.get("ranges")) });
    if (hasRetryFacts(catalog))
      routes.set(tableRoute(catalog, "retry"), { kind: "retry", ...prose(pages.get("retry"), retryAnchors) });
    for (const [name, page] of guidesOf(catalog)) routes.set(`${id}/${name}`, { kind: "guide", name, ...prose(page) });
    for (const migration of catalog.migrations) {
      const { rows, questions } = migration;
      const anchors = [...migrationAnchors, ...rows.map((row) => row.code), ...questions.map((q) => q.id)];
      routes.set(migrationRoute(catalog, migration), {
        kind: "migration",
        migration,
        ...prose(pages.get(migrationName(migration)), anchors),
      });
    }
  }
  return routes;
}
