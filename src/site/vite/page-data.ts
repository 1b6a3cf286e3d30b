import { getCollection } from "astro:content";
// In `dev`, this module is reloaded when pages come or go, and Astro then asks for the paths again.
import "virtual:errdex/mounts";
import type { GetStaticPathsOptions } from "astro";
import { handedOverSite } from "../bridge.ts";
import type { SiteModel } from "../node/site-model.ts";

/** The site whose pages an Astro route makes. */
export const siteAt = handedOverSite;

/** Astro would build only one of two pages with the same address. */
async function assertHostKeepsItsPages(site: SiteModel): Promise<void> {
  const docs: { id: string; filePath?: string; data: { draft?: boolean } }[] = await getCollection("docs");
  for (const { id, filePath = id, data } of docs) {
    if (!data.draft) site.assertFree(id.replace(/(^|\/)index$/, ""), filePath);
  }
}

export async function staticPaths({ routePattern }: GetStaticPathsOptions) {
  const site = await siteAt(routePattern);
  if (!site.standalone) await assertHostKeepsItsPages(site);
  const paths = [];
  for (const route of new Set([...site.routes.keys(), ...site.drafts.keys()])) {
    const cacheKey = import.meta.env.PROD && (await site.cacheKey(route));
    paths.push({ params: { errdex: route || undefined }, props: { route }, ...(cacheKey && { cacheKey }) });
  }
  return paths;
}
