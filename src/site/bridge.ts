import type { SiteModel } from "./model.ts";

/*
 * The plugin reads the project outside Vite and hands it to the components here. Were the catalog a module,
 * Vite would have to bundle it, and any edit would invalidate every page of an incremental build.
 */
const key = Symbol.for("errdex.site");
const shared = globalThis as { [key]?: SiteModel };

export function setSite(site: SiteModel): void {
  shared[key] = site;
}

export function currentSite(): SiteModel {
  const site = shared[key];
  if (!site) throw new Error("errdex's pages must be prerendered by Node, in the process that runs Astro.");
  return site;
}
