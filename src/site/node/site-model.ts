import { hash } from "node:crypto";
import type { Catalog, Entry, Migration } from "../../catalog/model.ts";
import type { Repository } from "../../catalog/repository.ts";
import type { Route } from "../../catalog/routes.ts";
import { pagePath } from "../../catalog/urls.ts";
import type { Diagnostic } from "../../diagnostics/diagnostic.ts";
import type { Translate } from "../../wording/phrases.ts";
import { pageIn } from "../../wording/retired-page.ts";
import { totalsWords } from "../../wording/totals-words.ts";
import { mapTotals } from "../browser/map/map-totals.ts";
import { assertFree } from "./build/host-pages.ts";
import { proseDigest } from "./build/prose-digest.ts";
import type { Locale } from "./locales.ts";
import type { Highlighted } from "./render/code-block.ts";
import type { Linking } from "./render/hrefs.ts";
import { inlineHtml } from "./render/inline.ts";
import { proseHtml } from "./render/prose.ts";
import { citations } from "./views/citations.ts";
import { type CodeView, codeView } from "./views/code-view.ts";
import { draftsOf } from "./views/drafts.ts";
import { indexColumns } from "./views/index-columns.ts";
import { mapContext, mapRows } from "./views/map-facts.ts";
import { outlineOf, sidebars } from "./views/sidebar.ts";
import { editLink } from "./views/source-links.ts";

export interface SiteInput extends Linking {
  /** Empty in a build, which would have failed. */
  diagnostics: Diagnostic[];
  locale: Locale;
  /** The locale's folder and errdex's path: where these pages are under the base. */
  folder: string;
  title: string;
  standalone: boolean;
  frontmatter: Record<string, unknown>;
  highlighted: Promise<Highlighted>;
  repository: Repository | undefined;
  declarations: Promise<Map<Entry, string>>;
  onPage: () => void;
}

/** Everything that the components may ask of the project, in one locale. */
export function siteModel(input: SiteInput, translate: Translate) {
  const { project, routes, files, urls, base, path, standalone } = input;
  const linking = { project, routes, files, urls, base, path };
  const outline = outlineOf(project, routes);
  const sidebar = sidebars(linking, outline, translate);
  const drafts = draftsOf(project, routes, input.diagnostics);
  let digest: string | undefined;

  function entryAt(route: string) {
    const about = routes.get(route);
    return about?.kind === "code" ? about.catalog.entries.get(about.name) : undefined;
  }

  async function codeAt(route: string, prose: string): Promise<CodeView | undefined> {
    const [about, entry] = [routes.get(route), entryAt(route)];
    if (about?.kind !== "code" || !entry) return undefined;
    const declaration = (await input.declarations).get(entry);
    return codeView(linking, about.catalog, entry, { prose, declaration }, translate);
  }

  async function page(route: string): Promise<PageData> {
    const about = routes.get(route);
    const catalog = about && "catalog" in about ? about.catalog : undefined;
    const entry = entryAt(route);
    const context = { ...linking, translate, highlighted: await input.highlighted, route, catalog, self: entry?.code };
    const prose = proseHtml(context, catalog && entry ? pageIn(catalog, entry, translate) : about?.page);
    return { about, ...prose, code: await codeAt(route, prose.intro + prose.rest) };
  }

  const editLinkAt = (route: string) => editLink(input.repository, routes.get(route), entryAt(route));

  /** A host's sidebar can change without our knowing, so only a site of our own is rebuilt in part. */
  async function cacheKey(route: string): Promise<string | undefined> {
    const code = standalone && (await codeAt(route, routes.get(route)?.page?.text ?? ""));
    if (!code) return undefined;
    digest ??= proseDigest(linking);
    return hash("sha1", JSON.stringify([code, sidebar(route), editLinkAt(route), digest]));
  }

  return {
    ...input,
    translate,
    outline,
    sidebar,
    drafts,
    assertFree: (address: string, source: string) => assertFree(input, address, source),
    cacheKey,
    editLinkAt,
    symptomsAt: (route: string) => entryAt(route)?.symptoms.join(". "),
    page,
    href: (route: string) => pagePath(urls, route),
    inline: (text: string, catalog: Catalog) => inlineHtml({ ...linking, catalog, self: undefined }, text),
    indexColumns: (catalog: Catalog) => indexColumns(catalog, translate),
    mapTotals: (migration: Migration) =>
      mapTotals(mapRows(migration), mapContext(migration, translate), translate(totalsWords)),
    cite: citations(translate),
  };
}

export interface PageData {
  /** Nothing for a page whose facts cannot be read. */
  about: Route | undefined;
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
