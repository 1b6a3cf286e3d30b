import type { Placement } from "../../catalog/links.ts";
import type { Project } from "../../catalog/model.ts";
import { routesOf } from "../../catalog/routes.ts";
import { siteFilesOf } from "../../catalog/site-files.ts";
import { urlStyle } from "../../catalog/urls.ts";
import type { Diagnostic } from "../../diagnostics/diagnostic.ts";
import { loadProject } from "../../store/load.ts";
import { translatorOf } from "../../wording/all-phrases.ts";
import { isTranslated, type Translate } from "../../wording/phrases.ts";
import { highlightAll } from "./build/highlight.ts";
import type { Locale } from "./locales.ts";
import { type SiteInput, type SiteModel, siteModel } from "./site-model.ts";
import { declarationLinks, type HostEditLink, repositoryOf } from "./views/source-links.ts";

/** One use of the plugin, as plain data. */
export interface SiteSettings extends Placement, Pick<SiteInput, "standalone" | "frontmatter"> {
  root: string;
  cacheDir: string;
  address: Parameters<typeof urlStyle>[0];
  locales: (Locale & { title: string; translations: Record<string, string> })[];
  editLink: HostEditLink;
}

export const folderOf = (locale: Locale, path: string) => [locale.folder, path].filter(Boolean).join("/");

/** Where a project's pages and files go, in each locale. */
export function layoutsOf(settings: SiteSettings, project: Project) {
  const { address, base, path, locales } = settings;
  const repository = repositoryOf(project, settings.editLink);
  const shared = { ...settings, project, repository, routes: routesOf(project), files: siteFilesOf(project) };
  return locales.map((locale) => {
    const folder = folderOf(locale, path);
    return { ...shared, locale, folder, title: locale.title, urls: urlStyle(address, base, folder) };
  });
}

export type Layout = ReturnType<typeof layoutsOf>[number];

/** A site in the words of its file of translations, and in those that Starlight gives a page, which may be newer. */
export type LoadedSite = SiteModel & { translated(translate: Translate): SiteModel };

function loadedSite(input: SiteInput & Layout): LoadedSite {
  const first = siteModel(input, translatorOf(input.locale.lang, input.locale.translations));
  let last = first;
  function translated(translate: Translate): SiteModel {
    if (!isTranslated(translate)) return first;
    if (translate !== last.translate) last = siteModel(input, translate);
    return last;
  }
  return { ...first, translated };
}

export function sitesOf(layouts: Layout[], diagnostics: Diagnostic[] = [], onPage = () => {}): LoadedSite[] {
  let shared: Pick<SiteInput, "highlighted" | "declarations"> | undefined;
  return layouts.map((layout) => {
    shared ??= {
      highlighted: highlightAll(layout.routes, layout.cacheDir),
      declarations: declarationLinks(layout.project, layout.repository),
    };
    return loadedSite({ ...layout, ...shared, diagnostics, onPage });
  });
}

/** For a thread that prerenders. The project has passed its check by then. */
export const sitesFromDisk = (settings: SiteSettings) => sitesOf(layoutsOf(settings, loadProject(settings.root)));
