import { existsSync, readdirSync } from "node:fs";
import type { StarlightPlugin } from "@astrojs/starlight/types";
import type { AstroIntegration } from "astro";
import { UserError } from "../../diagnostics/user-error.ts";
import { packageFile } from "../../package.ts";
import { englishPhrases } from "../../wording/all-phrases.ts";
import { frontmatterPlugin } from "./build/frontmatter-plugin.ts";
import { integration, routeFile } from "./integration.ts";
import { localesOf, translationsOf } from "./locales.ts";
import { type ErrdexOptions, readOptions } from "./options.ts";

/** What a site needs once, however many times it uses the plugin. */
function sharedIntegration(notFound: { name: string; prerender: boolean } | undefined): AstroIntegration {
  return {
    name: "errdex",
    hooks: {
      "astro:config:setup"({ injectRoute, updateConfig }) {
        if (notFound)
          injectRoute({ pattern: "404", entrypoint: routeFile(notFound.name), prerender: notFound.prerender });
        updateConfig({ vite: { plugins: [frontmatterPlugin()], resolve: { dedupe: ["@astrojs/starlight"] } } });
      },
    },
  };
}

const has404 = (pages: URL) => existsSync(pages) && readdirSync(pages).some((name) => /^404(\.|$)/.test(name));

/** The Starlight plugin: a page per code, the lookup, and a build that fails on any undocumented code. */
export function errdex(given: ErrdexOptions = {}): StarlightPlugin {
  const options = readOptions(given);
  return {
    name: "errdex",
    hooks: {
      "i18n:setup": ({ injectTranslations }) =>
        injectTranslations({
          en: { ...englishPhrases, ...(options.standalone && { "page.editLink": "Edit this page" }) },
        }),
      "config:setup"({ config, updateConfig, addIntegration, addRouteMiddleware, astroConfig, command }) {
        if (command === "preview") return;
        const isAdded = (name: string) => astroConfig.integrations.some((other) => other.name === name);
        if (!isAdded("errdex")) {
          const wraps404 = !config.disable404Route && !has404(new URL("pages", astroConfig.srcDir));
          const notFound = { name: options.standalone ? "404" : "host-404", prerender: config.prerender ?? true };
          updateConfig({ disable404Route: true });
          addRouteMiddleware({ entrypoint: packageFile("src/site/vite/middleware.ts") });
          addIntegration(sharedIntegration(wraps404 ? notFound : undefined));
        }

        const titles = typeof config.title === "string" ? { en: config.title } : config.title;
        const locales = localesOf(config, astroConfig.i18n).map((locale) => ({
          ...locale,
          title: titles[locale.lang] ?? Object.values(titles)[0] ?? "",
          translations: translationsOf(astroConfig.srcDir, locale.lang),
        }));
        const own = integration(options, { locales, editUrl: config.editLink?.baseUrl }, command);
        if (isAdded(own.name)) {
          throw new UserError(`Two errdex() plugins have the path "${options.path}". Give one another path option.`);
        }
        addIntegration(own);
      },
    },
  };
}
