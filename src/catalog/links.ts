import type { Page } from "./page.ts";

/** Where errdex's pages are in the site that they are part of. */
export interface Placement {
  /** The whole site's base, with a slash at each end. */
  base: string;
  /** errdex's path under the base, with none. */
  path: string;
}

/** A link within the site. The route of one of errdex's `own` is under its path; any other is under the base. */
export interface SiteLink {
  own: boolean;
  route: string;
  file: boolean;
  query: string;
  hash: string;
}

const trimmed = (path: string) => path.replace(/^\/|\/$/g, "");

function under(folder: string, path: string): string | undefined {
  const prefix = trimmed(folder);
  if (!prefix) return path;
  return `${path}/`.startsWith(`${prefix}/`) ? path.slice(prefix.length + 1) : undefined;
}

export const isExternal = (href: string) => /^(https?:|mailto:|\/\/)/i.test(href);

/**
 * Where a link written on the page at `from` leads. It may be a URL ("/catalog/CODE/", "../CODE/"), a page's full
 * path, with or without the base, or a path between Markdown files ("CODE.md"). Schemes that could run code lead nowhere.
 */
export function resolveLink(
  href: string,
  from: string,
  page: Page,
  { base, path }: Placement,
  isOwn: (route: string) => boolean,
): SiteLink | undefined {
  const toSource = /^[^/][^?#]*\.md([?#]|$)/.test(href);
  const here = `x://site/${toSource ? page.file.replace(/^content\//, "") : `${from}/`}`;
  const url = URL.canParse(href, here) ? new URL(href, here) : undefined;
  if (url?.protocol !== "x:") return undefined;
  const written = toSource ? trimmed(url.pathname).replace(/(\/index)?\.md$/, "") : trimmed(url.pathname);
  const isSiteHome = href.startsWith("/") && !written;
  const inSite = under(base, written) ?? written;
  const route = [isSiteHome ? undefined : written, under(path, inSite)].find((it) => it !== undefined && isOwn(it));
  const file = !toSource && /\.\w+$/.test(url.pathname);
  return { own: route !== undefined, route: route ?? inSite, file, query: url.search, hash: url.hash };
}
