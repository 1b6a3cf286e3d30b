import { join, resolve } from "node:path";
import type { StarlightUserConfig } from "@astrojs/starlight/types";
import type { AstroUserConfig } from "astro";
import { joinPath } from "../../catalog/urls.ts";
import { packageFile } from "../../package.ts";
import { inPublic } from "../../store/host-site.ts";
import { loadSite } from "../../store/read-project.ts";
import { logoOf } from "./branding.ts";
import type { ErrdexOptions } from "./options.ts";

interface Settings {
  astro: Omit<AstroUserConfig, "integrations">;
  starlight: StarlightUserConfig;
  plugin: ErrdexOptions;
}

const viteFile = (path: string) => packageFile(`src/site/vite/${path}`);

const components = Object.fromEntries([
  ["Search", viteFile("overrides/Search.astro")],
  ...["Head", "Header", "Sidebar", "MobileMenuFooter", "PageTitle"].map((name) => [
    name,
    viteFile(`standalone/${name}.astro`),
  ]),
]);

/* Astro's own names have underscores and capitals. Some hosts drop the first, and others fold the second. */
const assets = "assets";

function named(scripts?: "js") {
  const script = `${assets}/[hash].js`;
  const output = {
    hashCharacters: "base36" as const,
    assetFileNames: `${assets}/[hash][extname]`,
    ...(scripts && { entryFileNames: script, chunkFileNames: script }),
  };
  return { build: { rolldownOptions: { output } } };
}

/** What a chat shows beside a link to the site, if public/ has it. */
const preview = "preview.png";

/** The settings of a site that has only errdex's pages, all from `registry/site.yaml`. */
export function standalone(folder = ".", overrides: { site?: string; base?: string } = {}): Settings {
  const root = resolve(folder);
  const site = loadSite(root);
  const address = overrides.site ?? site.url;
  const url = address ? new URL(address) : undefined;
  const base = joinPath(overrides.base ?? url?.pathname ?? "");
  const { file, favicon } = logoOf(root, site);
  return {
    astro: {
      ...(url && { site: url.origin }),
      base: site.trailingSlash === "never" && base !== "/" ? base.slice(0, -1) : base,
      trailingSlash: site.trailingSlash,
      build: { format: site.buildFormat, concurrency: 8, assets },
      srcDir: viteFile("standalone"),
      publicDir: join(root, "public"),
      prefetch: false,
      devToolbar: { enabled: false },
      vite: { environments: { client: named("js"), prerender: named() } },
    },
    starlight: {
      title: site.title,
      ...(site.description && { description: site.description }),
      logo: { src: file },
      favicon: `/${favicon}`,
      head: inPublic(root, preview)
        ? [{ tag: "meta", attrs: { property: "og:image", content: (url?.origin ?? "") + base + preview } }]
        : [],
      customCss: ["styles/index.css", "standalone/theme.css"].map(viteFile),
      components,
      pagefind: false,
      sidebar: [],
      expressiveCode: false,
      markdown: { headingLinks: false },
    },
    plugin: { root, path: "", standalone: true },
  };
}
