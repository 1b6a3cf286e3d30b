import { join, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { AstroConfig, AstroIntegration, IntegrationResolvedRoute } from "astro";
import type { Project } from "../../catalog/model.ts";
import { joinPath } from "../../catalog/urls.ts";
import { check } from "../../check/check.ts";
import { checkLinks } from "../../check/rules/links.ts";
import { reporters } from "../../diagnostics/reporters.ts";
import { UserError } from "../../diagnostics/user-error.ts";
import { packageFile } from "../../package.ts";
import { inPublic, mayBeHosted } from "../../store/host-site.ts";
import { loadProject, projectOf } from "../../store/load.ts";
import { recordPublished } from "../../store/published.ts";
import { updateOutput } from "../../store/write-files.ts";
import { completeness } from "../../wording/completeness.ts";
import { handOverSite } from "../bridge.ts";
import { type Mount, pagePattern } from "../mount.ts";
import { serveFiles } from "./build/dev-server.ts";
import { builtSiteServes } from "./build/host-pages.ts";
import { invalidateMounts, mountsPlugin } from "./build/mounts-plugin.ts";
import { move } from "./build/move.ts";
import { otherFiles } from "./build/other-files.ts";
import { progress } from "./build/progress.ts";
import { publicClashes } from "./build/public-clashes.ts";
import { writeSearchIndex } from "./build/search.ts";
import { watchProject } from "./build/watch-project.ts";
import { folderOf, type LoadedSite, layoutsOf, type SiteSettings, sitesOf } from "./load-sites.ts";
import type { Options } from "./options.ts";

export const routeFile = (name: string) => packageFile(`src/site/vite/routes/${name}.astro`);

/** What Starlight's own settings say. */
interface Host extends Pick<SiteSettings, "locales"> {
  editUrl: string | undefined;
}

function settingsOf(options: Options, { locales, editUrl }: Host, config: AstroConfig): SiteSettings {
  const { path, standalone, frontmatter } = options;
  const hostRoot = fileURLToPath(config.root);
  const root = resolve(hostRoot, options.root);
  return {
    ...{ path, standalone, frontmatter, locales, root },
    editLink: editUrl ? { baseUrl: editUrl, path: relative(hostRoot, root).replaceAll(sep, "/") } : undefined,
    base: joinPath(config.base),
    cacheDir: join(fileURLToPath(config.cacheDir), "errdex", encodeURIComponent(path)),
    address: { url: config.site, trailingSlash: config.trailingSlash, buildFormat: config.build.format },
  };
}

/** One use of the plugin: it reads and checks a project, and gives Astro its pages and files. */
export function integration(options: Options, host: Host, command: "dev" | "build" | "sync"): AstroIntegration {
  const { standalone } = options;
  let config: AstroConfig;
  let settings: SiteSettings;
  let log: (message: string) => void;
  let project: Project;
  let sites: LoadedSite[] = [];
  let routes: IntegrationResolvedRoute[] = [];
  let indexing: Promise<unknown> | undefined;

  const publicDir = () => fileURLToPath(config.publicDir);
  const searchIndex = () => join(settings.cacheDir, "pagefind");
  const mounts = (): Mount[] =>
    sites.map(({ urls, base, locale, outline }) => ({
      ...{ urls, base, locale: locale.folder },
      outline: options.sidebar && !standalone ? outline : undefined,
    }));

  function serves(route: string): boolean {
    if (standalone) return inPublic(settings.root, route);
    // A build judges links to the host's pages at its end, when it has made them.
    return command === "build" || mayBeHosted(project, fileURLToPath(config.srcDir), route);
  }

  async function load(): Promise<void> {
    project = options.read ? projectOf(await options.read) : loadProject(settings.root);
    const layouts = layoutsOf(settings, project);
    // With no other pages to wait for, Pagefind can work while the check and Astro do. A rebuild waits on it longest.
    const failed = new AbortController();
    if (standalone && command === "build" && layouts[0])
      indexing = writeSearchIndex(layouts[0], searchIndex(), failed.signal);
    const clashes = layouts.flatMap((layout) => publicClashes(layout, publicDir()));
    const diagnostics = [...(await check(project, { ...settings, serves })), ...clashes];
    if (command === "build" && diagnostics.length) {
      failed.abort();
      throw new UserError(`${reporters.text(diagnostics)} Nothing was built.`, 1);
    }
    log(diagnostics.length ? reporters.text(diagnostics) : `Checked ${completeness(project.catalogs)}`);
    const pages = layouts.reduce((sum, layout) => sum + layout.routes.size, 0);
    sites = sitesOf(layouts, diagnostics, command === "build" ? progress(pages, log) : undefined);
    for (const site of sites) handOverSite(site, settings);
  }

  return {
    name: `errdex:/${options.path}`,
    hooks: {
      "astro:config:setup"({ injectRoute, updateConfig, config }) {
        for (const locale of host.locales) {
          const pattern = pagePattern(folderOf(locale, options.path));
          injectRoute({ pattern, entrypoint: routeFile("page"), prerender: true });
        }
        updateConfig({ vite: { plugins: [mountsPlugin(mounts)] } });
        // Astro refuses a flag that it does not know. Without this one, a rebuild only takes longer.
        if (standalone && "incrementalBuild" in config.experimental) {
          updateConfig({ experimental: { incrementalBuild: true } });
        }
      },
      "astro:routes:resolved"(hook) {
        routes = hook.routes;
      },
      async "astro:config:done"(hook) {
        config = hook.config;
        settings = settingsOf(options, host, config);
        log = options.log ?? ((message) => hook.logger.info(message));
        if (command === "sync") return;
        await load();
        // A host may prerender on other threads, which read this from the cache.
        if (command === "build" && !standalone) await sites[0]?.highlighted;
      },
      async "astro:server:setup"({ server }) {
        if (command !== "dev") return;
        const outline = () =>
          JSON.stringify([mounts(), sites.map((site) => [...site.routes.keys(), ...site.drafts.keys()])]);
        let served = otherFiles(sites, publicDir());
        serveFiles(server, (name) => served.get(name));
        async function reload() {
          const before = outline();
          await load();
          served = otherFiles(sites, publicDir());
          if (outline() !== before) invalidateMounts(server);
          server.environments.client.hot.send({ type: "full-reload" });
          return project;
        }
        await watchProject(server, project, reload);
      },
      "astro:build:start"() {
        for (const { pathname, entrypoint } of routes) {
          if (pathname) for (const site of sites) site.assertFree(joinPath(pathname).slice(1, -1), entrypoint);
        }
      },
      "astro:build:generated"({ dir }) {
        updateOutput(fileURLToPath(dir), otherFiles(sites, publicDir()));
      },
      async "astro:build:done"(hook) {
        const dir = fileURLToPath(hook.dir);
        if (indexing) {
          if (Number(sites[0]?.routes.size) > 1000) log("Finishing the search index.");
          await indexing;
          move(searchIndex(), join(dir, "pagefind"));
        } else {
          const dead = [...checkLinks(project, { ...settings, serves: builtSiteServes(dir, routes) })];
          if (dead.length) throw new UserError(reporters.text(dead, { all: true }), 1);
        }
        (options.onBuilt ?? recordPublished)(project, log);
      },
    },
  };
}
