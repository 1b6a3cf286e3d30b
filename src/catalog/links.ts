import type { Page } from "./page.ts";

export type Link = { external: true } | { external: false; route: string; file: boolean; query: string; hash: string };

/**
 * Where a link written on the page at `from` leads. It may be written as a URL ("/catalog/CODE/", "../CODE/")
 * or as a path between Markdown files ("CODE.md"). Schemes that could run code lead nowhere.
 */
export function resolveLink(href: string, from: string, page: Page): Link | undefined {
  if (/^(https?:|mailto:|\/\/)/i.test(href)) return { external: true };
  const toSource = /^[^/][^?#]*\.md([?#]|$)/.test(href);
  const base = `x://site/${toSource ? page.file.replace(/^content\//, "") : `${from}/`}`;
  const url = URL.canParse(href, base) ? new URL(href, base) : undefined;
  if (url?.protocol !== "x:") return undefined;
  const path = url.pathname.replace(/^\/|\/$/g, "");
  const route = toSource ? path.replace(/(\/index)?\.md$/, "") : path;
  return { external: false, route, file: !toSource && /\.\w+$/.test(url.pathname), query: url.search, hash: url.hash };
}
