import { hash } from "node:crypto";
import type { Catalog, Migration, Project } from "../../catalog/model.ts";
import type { Route } from "../../catalog/routes.ts";
import type { SiteFile } from "../../catalog/site-files.ts";
import { pagePath, type UrlStyle } from "../../catalog/urls.ts";
import type { Diagnostic } from "../../diagnostics/diagnostic.ts";
import type { Highlighted } from "./render/code-block.ts";
import { inlineHtml } from "./render/inline.ts";
import { proseHtml } from "./render/prose.ts";
import { cite } from "./views/citations.ts";
import { type CodeView, codeView } from "./views/code-view.ts";
import { flowDiagram } from "./views/flow.ts";
import { indexColumns } from "./views/index-columns.ts";
import { sidebars } from "./views/sidebar.ts";

export interface SiteInput {
  project: Project;
  /** Empty in a build, which would have failed. */
  diagnostics: Diagnostic[];
  routes: Map<string, Route>;
  files: Map<string, SiteFile>;
  urls: UrlStyle;
  /** The whole site's base, which holds Pagefind's index and the public folder. */
  base: string;
  /** errdex's path under the base. */
  path: string;
  title: string;
  standalone: boolean;
  frontmatter: Record<string, unknown>;
  highlighted: Promise<Highlighted>;
  onPage: (total: number) => void;
}

/** Everything that the components may ask of the project. */
export function siteModel(input: SiteInput) {
  const { project, routes, files, urls, base, path, standalone } = input;
  const linking = { project, routes, files, urls, base };
  const sidebar = sidebars(project, routes, urls);

  async function staticPaths(): Promise<{ params: object; props: PageData; cacheKey?: string }[]> {
    const highlighted = await input.highlighted;
    return [...routes].map(([route, about]) => {
      const params = { errdex: [path, route].filter(Boolean).join("/") || undefined };
      const entry = about.kind === "code" ? about.catalog.entries.get(about.name) : undefined;
      const catalog = "catalog" in about ? about.catalog : undefined;
      const prose = proseHtml({ ...linking, highlighted, route, catalog, self: entry?.code }, about.page);
      const code = catalog && entry && codeView(linking, catalog, entry, prose.intro + prose.rest);
      // A host's sidebar can change without our knowing, so only a site of our own is rebuilt in part.
      const cacheKey = code && standalone && hash("sha1", JSON.stringify([code, sidebar(route), urls]));
      return { params, props: { route, about, ...prose, code }, ...(cacheKey ? { cacheKey } : {}) };
    });
  }

  return {
    ...input,
    sidebar,
    staticPaths,
    href: (route: string) => pagePath(urls, route),
    inline: (text: string, catalog: Catalog) => inlineHtml({ ...linking, catalog, self: undefined }, text),
    indexColumns,
    flowDiagram,
    cite,
  };
}

export interface PageData {
  route: string;
  about: Route;
  /** The page's Markdown as HTML: what comes before its first section, and the rest. */
  intro: string;
  rest: string;
  code: CodeView | undefined;
}

export type SiteModel = ReturnType<typeof siteModel>;

/** What each page that is made from a catalog is given. */
export interface CatalogPageProps extends Pick<PageData, "intro" | "rest"> {
  site: SiteModel;
  catalog: Catalog;
}

export interface MigrationProps extends Pick<CatalogPageProps, "site" | "catalog"> {
  migration: Migration;
}
