/** Where errdex's pages live and how their URLs are spelled. */
export interface UrlStyle {
  /** "https://host", or nothing when the site has no known address. */
  origin: string;
  /** The site's base and errdex's path under it, with a slash at each end. */
  prefix: string;
  /** What follows a page's path: "/", ".html" or nothing. */
  suffix: string;
}

interface SiteSettings {
  url?: string | undefined;
  trailingSlash: string;
  buildFormat: string;
}

export const joinPath = (...parts: string[]) => `/${parts.join("/")}/`.replace(/\/+/g, "/");

export function urlStyle({ url, trailingSlash, buildFormat }: SiteSettings, prefix?: string): UrlStyle {
  const address = url ? new URL(url) : undefined;
  // "preserve" writes a dynamic route's pages as name.html, which hosts serve without the extension.
  const bare = trailingSlash === "never" || buildFormat === "preserve";
  return {
    origin: address?.origin ?? "",
    prefix: joinPath(prefix ?? address?.pathname ?? ""),
    suffix: buildFormat === "file" ? ".html" : bare ? "" : "/",
  };
}

/** The path of the page at `route`, such as "catalog/CODE". The empty route is the lookup. */
export function pagePath({ prefix, suffix }: UrlStyle, route: string): string {
  return route ? prefix + route + suffix : prefix;
}

export const pageUrl = (style: UrlStyle, route: string) => style.origin + pagePath(style, route);
