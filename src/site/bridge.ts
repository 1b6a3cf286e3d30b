import type { SiteModel } from "./node/site-model.ts";

/*
 * The plugin reads the project in Node, and Astro gives it no way to hand data to a route but a global. Were the
 * catalog a module, Vite would have to bundle it, and any edit would invalidate every page of an incremental build.
 * Only vite/page-data.ts reads this; the components get the site as a prop.
 */
const key = Symbol.for("errdex.site");
const shared = globalThis as { [key]?: SiteModel };

export function handOverSite(site: SiteModel): void {
  shared[key] = site;
}

export function handedOverSite(): SiteModel {
  const site = shared[key];
  if (!site) throw new Error("errdex's pages must be prerendered by Node, in the process that runs Astro.");
  return site;
}
