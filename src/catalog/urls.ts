/** Where errdex's pages live and how their URLs are spelled. */
export interface UrlStyle {
  /** "https://host", or nothing when the site has no known address. */
  origin: string;
  /** The site's base and errdex's path under it, with a slash at each end. */
  prefix: string;
  /** What follows a page's path: "/", ".html" or nothing. */
  suffix: string;
  /** The path of the lookup. */
  home: string;
}

interface SiteSettings {
  url?: string | undefined;
  trailingSlash: string;
  buildFormat: string;
}

export const joinPath = (...parts: string[]) => `/${parts.join("/")}/`.replace(/\/+/g, "/");

export function urlStyle({ url, trailingSlash, buildFormat }: SiteSettings, base?: string, path = ""): UrlStyle {
  const address = url ? new URL(url) : undefined;
  const prefix = joinPath(base ?? address?.pathname ?? "", path);
  // "preserve" writes a dynamic route's pages as name.html, which hosts serve without the extension.
  const bare = trailingSlash === "never" || buildFormat === "preserve";
  const suffix = buildFormat === "file" ? ".html" : bare ? "" : "/";
  return { origin: address?.origin ?? "", prefix, suffix, home: path ? prefix.slice(0, -1) + suffix : prefix };
}

/** The path of the page at `route`, such as "catalog/CODE". The empty route is the lookup. */
export function pagePath({ prefix, suffix, home }: UrlStyle, route: string): string {
  return route ? prefix + route + suffix : home;
}

export const pageUrl = (style: UrlStyle, route: string) => style.origin + pagePath(style, route);
