import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { AstroConfig, AstroIntegration } from "astro";
import { routesOf } from "../../catalog/routes.ts";
import { siteFilesOf } from "../../catalog/site-files.ts";
import { joinPath, urlStyle } from "../../catalog/urls.ts";
import { check } from "../../check/check.ts";
import { reporters } from "../../diagnostics/reporters.ts";
import { UserError } from "../../diagnostics/user-error.ts";
import { packageFile } from "../../package.ts";
import { loadProject } from "../../store/load.ts";
import { recordPublished } from "../../store/published.ts";
import { writeOutput } from "../../store/write-files.ts";
import { counted } from "../../text/counted.ts";
import { handOverSite } from "../bridge.ts";
import { logoOf } from "./branding.ts";
import { serveFiles, watchProject } from "./build/dev-server.ts";
import { frontmatterPlugin } from "./build/frontmatter-plugin.ts";
import { highlightAll } from "./build/highlight.ts";
import { moveFolder } from "./build/move-folder.ts";
import { publicClashes } from "./build/public-clashes.ts";
import { hostRecords, writeSearchIndex } from "./build/search.ts";
import type { ErrdexOptions } from "./plugin.ts";
import { type SiteModel, siteModel } from "./site-model.ts";
import { fileContents } from "./views/file-contents.ts";
import { searchRecords } from "./views/search-records.ts";

/** What the plugin learns from the Starlight site that it is in. */
interface Host {
  title: string;
  lang: string;
  searchable: boolean;
  has404: boolean;
  command: "dev" | "build" | "sync";
}

function progress(log: (message: string) => void) {
  let done = 0;
  let last: number | undefined;
  return (total: number) => {
    done++;
    last ??= Date.now();
    if (Date.now() - last < 2000) return;
    last = Date.now();
    log(`Rendered ${counted(done, "page")} of at most ${total.toLocaleString("en")}.`);
  };
}

export function integration(options: ErrdexOptions, host: Host): AstroIntegration {
  const { standalone = false, frontmatter = {} } = options;
  const path = joinPath(options.path ?? "errors").slice(1, -1);
  let config: AstroConfig;
  let log: (message: string) => void;
  let site: SiteModel;
  let earlyIndex: Promise<unknown> | undefined;

  const root = () => resolve(fileURLToPath(config.root), options.root ?? ".");
  const cache = (name = "") => join(fileURLToPath(config.cacheDir), "errdex", name);
  const records = () => searchRecords(site.routes, site.urls, host.lang);

  async function load(strict: boolean): Promise<void> {
    const project = loadProject(root());
    const base = joinPath(config.base);
    const settings = { url: config.site, trailingSlash: config.trailingSlash, buildFormat: config.build.format };
    const urls = urlStyle(settings, base, path);
    const layout = { project, routes: routesOf(project), files: siteFilesOf(project), urls, base, path, standalone };
    const diagnostics = [...(await check(project)), ...publicClashes(layout, fileURLToPath(config.publicDir))];
    if (strict && diagnostics.length) throw new UserError(`${reporters.text(diagnostics)} Nothing was built.`, 1);
    const codes = project.catalogs.reduce((sum, { entries }) => sum + entries.size, 0);
    log(diagnostics.length ? reporters.text(diagnostics) : `Checked ${counted(codes, "code")}.`);

    const highlighted = highlightAll(layout.routes, cache());
    site = siteModel({ ...layout, title: host.title, diagnostics, frontmatter, highlighted, onPage: progress(log) });
    handOverSite(site);
  }

  /** Every file but the pages, by path under the site's base. */
  function files(): Map<string, () => string | Uint8Array> {
    const own = fileContents(site);
    const all = new Map<string, () => string | Uint8Array>(
      own.map(([name, content]) => [joinPath(path).slice(1) + name, content]),
    );
    const { file, favicon } = logoOf(root(), site.project.site);
    if (standalone && !existsSync(new URL(favicon, config.publicDir))) all.set(favicon, () => readFileSync(file));
    return all;
  }

  return {
    name: "errdex",
    hooks: {
      "astro:config:setup"({ injectRoute, updateConfig }) {
        const route = (pattern: string, name: string) =>
          injectRoute({ pattern, entrypoint: packageFile(`src/site/vite/routes/${name}.astro`), prerender: true });
        route("[...errdex]", "page");
        if (!host.has404) route("404", "404");
        updateConfig({ vite: { plugins: [frontmatterPlugin()], resolve: { dedupe: ["@astrojs/starlight"] } } });
      },
      async "astro:config:done"(hook) {
        config = hook.config;
        log = options.log ?? ((message) => hook.logger.info(message));
        if (host.command !== "sync") await load(host.command === "build");
        // With no other pages to wait for, Pagefind can work while Astro does.
        if (standalone && host.command === "build") earlyIndex = writeSearchIndex(records(), cache("pagefind"));
      },
      "astro:server:setup"({ server }) {
        if (host.command !== "dev") return;
        let served = files();
        serveFiles(server, (name) => served.get(name));
        watchProject(server, root(), async () => {
          await load(false);
          served = files();
        });
      },
      async "astro:build:done"(hook) {
        const dir = fileURLToPath(hook.dir);
        const others =
          !standalone && host.searchable ? hostRecords(dir, { ...site.urls, prefix: site.base, home: site.base }) : [];
        const indexing = earlyIndex ?? writeSearchIndex([...others, ...records()], cache("pagefind"));
        writeOutput(dir, files());
        if (site.routes.size > 1000) log("Finishing the search index.");
        await indexing;
        moveFolder(cache("pagefind"), join(dir, "pagefind"));
        (options.onBuilt ?? recordPublished)(site.project, log);
      },
    },
  };
}
