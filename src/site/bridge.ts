import { getEnvironmentData, setEnvironmentData } from "node:worker_threads";
import { pagePattern } from "./mount.ts";
import type { LoadedSite, SiteSettings, sitesFromDisk } from "./node/load-sites.ts";

/*
 * The plugin reads the project in Node, and Astro gives it no way to hand data to a route but a global. Were the
 * catalog a module, Vite would have to bundle it, and any edit would invalidate every page of an incremental build.
 * Only vite/page-data.ts reads this; the components get the site as a prop.
 */
const key = Symbol.for("errdex.sites");
const shared = globalThis as { [key]?: Map<string, LoadedSite | Promise<LoadedSite | undefined>> };
shared[key] ??= new Map();
const sites = shared[key];

/** A thread that prerenders for Astro has none of our globals, so it is told how to read the project for itself. */
interface Directions {
  loader: string;
  settings: SiteSettings;
}

export function handOverSite(site: LoadedSite, settings: SiteSettings): void {
  const pattern = pagePattern(site.folder);
  const directions: Directions = { loader: new URL("./node/load-sites.js", import.meta.url).href, settings };
  sites.set(pattern, site);
  setEnvironmentData(`errdex ${pattern}`, directions);
}

async function readAgain(pattern: string): Promise<LoadedSite | undefined> {
  const directions = getEnvironmentData(`errdex ${pattern}`) as Directions | undefined;
  if (!directions) return undefined;
  const loader: { sitesFromDisk: typeof sitesFromDisk } = await import(/* @vite-ignore */ directions.loader);
  return loader.sitesFromDisk(directions.settings).find(({ folder }) => pagePattern(folder) === pattern);
}

export async function handedOverSite(pattern: string): Promise<LoadedSite> {
  if (!sites.has(pattern)) sites.set(pattern, readAgain(pattern));
  const site = await sites.get(pattern);
  if (!site) throw new Error("errdex's pages must be prerendered by Node, in the process that runs Astro.");
  return site;
}
