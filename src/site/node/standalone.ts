import { join, resolve } from "node:path";
import type { StarlightUserConfig } from "@astrojs/starlight/types";
import type { AstroUserConfig } from "astro";
import { joinPath } from "../../catalog/urls.ts";
import { packageFile } from "../../package.ts";
import { loadSite } from "../../store/load.ts";
import { logoOf } from "./branding.ts";
import type { ErrdexOptions } from "./plugin.ts";

interface Settings {
  astro: Omit<AstroUserConfig, "integrations">;
  starlight: StarlightUserConfig;
  plugin: ErrdexOptions;
}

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
      build: { format: site.buildFormat, concurrency: 8 },
      srcDir: packageFile("src/site/vite/standalone"),
      publicDir: join(root, "public"),
      prefetch: false,
      devToolbar: { enabled: false },
      experimental: { incrementalBuild: true },
    },
    starlight: {
      title: site.title,
      ...(site.description && { description: site.description }),
      logo: { src: file },
      favicon: `/${favicon}`,
      customCss: [packageFile("src/site/vite/standalone/theme.css")],
      sidebar: [],
      expressiveCode: false,
      markdown: { headingLinks: false },
    },
    plugin: { root, path: "", standalone: true },
  };
}
