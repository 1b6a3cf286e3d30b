import { existsSync, readFileSync } from "node:fs";
import type { StarlightUserConfig } from "@astrojs/starlight/types";
import type { AstroConfig } from "astro";
import { parse } from "yaml";

export interface Locale {
  /** Its folder under the base, which is empty for the root locale. */
  folder: string;
  lang: string;
  /** In a site with no root locale, the folder of the default one, which this is a copy of. */
  unprefixed?: string;
}

type Listed = Locale & { isDefault: boolean };

function listed({ locales, defaultLocale = "root" }: StarlightUserConfig, i18n: AstroConfig["i18n"]): Listed[] {
  if (locales) {
    return Object.entries(locales).map(([key, locale]) => ({
      folder: key === "root" ? "" : key,
      lang: locale?.lang ?? key,
      isDefault: key === defaultLocale,
    }));
  }
  if (!i18n) return [{ folder: "", lang: "en", isDefault: true }];
  const hasRoot = i18n.routing === "manual" || !i18n.routing.prefixDefaultLocale;
  return i18n.locales.map((locale) => {
    const [path, lang] = typeof locale === "string" ? [locale, locale] : [locale.path, locale.codes[0]];
    const isDefault = path === i18n.defaultLocale;
    return { folder: isDefault && hasRoot ? "" : path, lang, isDefault };
  });
}

/**
 * A search index holds one language, so errdex's pages are in every locale, as Starlight's untranslated pages are.
 * They are always at the root too: a link in an error message names no language.
 */
export function localesOf(starlight: StarlightUserConfig, i18n: AstroConfig["i18n"]): Locale[] {
  const locales = listed(starlight, i18n);
  const main = locales.find(({ isDefault }) => isDefault) ?? locales[0];
  if (!main || locales.some(({ folder }) => !folder)) return locales;
  return [{ folder: "", lang: main.lang, unprefixed: main.folder }, ...locales];
}

/** A site's translations from their file. Starlight hands them only to a page, and lookup.json is none. */
export function translationsOf(srcDir: URL, lang: string): Record<string, string> {
  const files = ["json", "yaml", "yml"].map((ending) => new URL(`content/i18n/${lang}.${ending}`, srcDir));
  const file = files.find((one) => existsSync(one));
  return (file && parse(readFileSync(file, "utf8"), { uniqueKeys: false })) ?? {};
}
