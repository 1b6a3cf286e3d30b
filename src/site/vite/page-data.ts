import { getCollection } from "astro:content";
import { translatorFor } from "./page-translator.ts";
// In `dev`, this module is reloaded when pages come or go, and Astro then asks for the paths again.
import "virtual:errdex/mounts";
import type { AstroGlobal, GetStaticPathsOptions } from "astro";
import { handedOverSite } from "../bridge.ts";
import type { SiteModel } from "../node/site-model.ts";

/** The site whose pages an Astro route makes, in the words of the page that asks. */
export const siteAt = async (pattern: string, page: AstroGlobal) =>
  (await handedOverSite(pattern)).translated(translatorFor(page));

type Doc = { id: string; filePath?: string; data: { draft?: boolean } };

// A collection's types are made for each site, and this package is none.
const getDocs = getCollection as unknown as (name: "docs") => Promise<Doc[]>;

/** Astro would build only one of two pages with the same address. */
async function assertHostKeepsItsPages(site: SiteModel): Promise<void> {
  for (const { id, filePath = id, data } of await getDocs("docs")) {
    if (!data.draft) site.assertFree(id.replace(/(^|\/)index$/, ""), filePath);
  }
}

export async function staticPaths({ routePattern }: GetStaticPathsOptions) {
  const site = await handedOverSite(routePattern);
  if (!site.standalone) await assertHostKeepsItsPages(site);
  const paths = [];
  for (const route of new Set([...site.routes.keys(), ...site.drafts.keys()])) {
    const cacheKey = import.meta.env.PROD && (await site.cacheKey(route));
    paths.push({ params: { errdex: route || undefined }, props: { route }, ...(cacheKey && { cacheKey }) });
  }
  return paths;
}
