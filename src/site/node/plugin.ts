import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { StarlightPlugin } from "@astrojs/starlight/types";
import type { Project } from "../../catalog/model.ts";
import { packageFile } from "../../package.ts";
import { integration } from "./integration.ts";

export interface ErrdexOptions {
  /** The folder that holds `registry/` and `content/`, from the Astro project's root. Default: that root. */
  root?: string;
  /** Where the pages go under the site's base. Default: "errors". */
  path?: string;
  /** Values for the site's own frontmatter fields, if its components need them on errdex's pages. */
  frontmatter?: Record<string, unknown>;
  /** Set by `standalone()`: the site has no pages but errdex's. */
  standalone?: boolean;
  /** Set by `errdex build`, which records the published codes itself, once the site is in place. */
  onBuilt?: (project: Project) => void;
  /** Where progress goes. Default: Astro's log. */
  log?: (message: string) => void;
}

const override = (name: string) => packageFile(`src/site/vite/overrides/${name}.astro`);

/** The Starlight plugin: a page per code, the lookup, and a build that fails on any undocumented code. */
export function errdex(options: ErrdexOptions = {}): StarlightPlugin {
  return {
    name: "errdex",
    hooks: {
      "config:setup"({ config, updateConfig, addIntegration, addRouteMiddleware, astroConfig, command }) {
        if (command === "preview") return;
        const inSource = (path: string) => existsSync(fileURLToPath(new URL(path, astroConfig.srcDir)));
        const has404 =
          config.disable404Route || ["content/docs/404.md", "content/docs/404.mdx", "pages/404.astro"].some(inSource);
        const searchable = config.pagefind !== false;
        const locale = config.locales?.[config.defaultLocale ?? "root"];

        updateConfig({
          // errdex writes the one index, of the site's pages and its own.
          pagefind: false,
          disable404Route: has404 ? config.disable404Route : true,
          customCss: [packageFile("src/site/vite/styles/index.css"), ...(config.customCss ?? [])],
          components: {
            PageTitle: override("PageTitle"),
            ...(searchable && { Search: override("Search") }),
            ...(config.locales && { LanguageSelect: override("LanguageSelect") }),
            ...config.components,
          },
        });
        addRouteMiddleware({ entrypoint: packageFile("src/site/vite/middleware.ts") });
        addIntegration(
          integration(options, {
            title: typeof config.title === "string" ? config.title : (Object.values(config.title)[0] ?? ""),
            lang: locale?.lang ?? (config.defaultLocale === "root" ? undefined : config.defaultLocale) ?? "en",
            searchable,
            has404,
            command,
          }),
        );
      },
    },
  };
}
