import { existsSync } from "node:fs";
import { extname, join, resolve } from "node:path";
import type { StarlightUserConfig } from "@astrojs/starlight/types";
import type { AstroUserConfig } from "astro";
import { loadSite } from "../catalog/load.ts";
import type { Site } from "../catalog/schemas/site.ts";
import { joinPath } from "../catalog/urls.ts";
import { packageFile } from "../package.ts";
import type { ErrdexOptions } from "./plugin.ts";

export function logoOf(root: string, { logo }: Site): { file: string; favicon: string } {
  // A logo that is missing is the check's to report.
  const own = logo && join(root, "registry", logo);
  const file = own && existsSync(own) ? own : packageFile("src/site/standalone/logo.svg");
  return { file, favicon: `favicon${extname(file)}` };
}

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
      build: { format: site.buildFormat },
      srcDir: packageFile("src/site/standalone"),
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
      customCss: [packageFile("src/site/standalone/theme.css")],
      sidebar: [],
      expressiveCode: false,
      markdown: { headingLinks: false },
    },
    plugin: { root, path: "", standalone: true },
  };
}
