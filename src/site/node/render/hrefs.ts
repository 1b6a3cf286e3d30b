import type { Nodes } from "mdast";
import { markdownToMdast } from "satteri";
import { isExternal, type Placement, resolveLink } from "../../../catalog/links.ts";
import type { Project } from "../../../catalog/model.ts";
import type { Page } from "../../../catalog/page.ts";
import type { Route } from "../../../catalog/routes.ts";
import type { SiteFile } from "../../../catalog/site-files.ts";
import { pagePath, type UrlStyle } from "../../../catalog/urls.ts";

export interface Linking extends Placement {
  project: Project;
  urls: UrlStyle;
  routes: Map<string, Route>;
  files: Map<string, SiteFile>;
}

const staysAsWritten = (href: string) => isExternal(href) || href.startsWith("#");

/** A link on the page at `from`, as the site's base and URL style spell it. */
export function hrefOf(linking: Linking, from: string, page: Page, written: string): string | undefined {
  if (staysAsWritten(written)) return written;
  const { routes, files, urls, base } = linking;
  const link = resolveLink(written, from, page, linking, (route) => routes.has(route) || files.has(route));
  if (!link) return undefined;
  const { own, route, file, query, hash } = link;
  if (!own) return base + route + (file || !route ? "" : urls.suffix) + query + hash;
  return (routes.has(route) ? pagePath(urls, route) : urls.prefix + route) + query + hash;
}

/** What comes before an address in a link's source, then the address. A title may follow. */
const address = {
  inline: /(\]\(\s*)(<[^<>]*>|\S+?)(?=(\s+("[^"]*"|'[^']*'|\([^()]*\)))?\s*\)$)/g,
  definition: /(\]:\s*)(<[^<>]*>|\S+)/g,
};

function* addressesIn(node: Nodes, text: string): Generator<{ url: string; start: number; end: number }> {
  const children = "children" in node ? node.children : [];
  for (const child of children) yield* addressesIn(child, text);
  if (!("url" in node) || staysAsWritten(node.url)) return;
  const from = children.at(-1)?.position?.end.offset ?? node.position?.start.offset ?? 0;
  const source = text.slice(from, node.position?.end.offset);
  const [found] = source.matchAll(address[node.type === "definition" ? "definition" : "inline"]);
  if (!found) return;
  const start = from + found.index;
  yield { url: node.url, start: start + (found[1]?.length ?? 0), end: start + found[0].length };
}

/** A page's Markdown, with links that work from wherever it is read. */
export function withSiteLinks(linking: Linking, from: string, page: Page): string {
  let { text } = page;
  if (page.links.every(({ href }) => staysAsWritten(href))) return text;
  for (const { url, start, end } of [...addressesIn(markdownToMdast(text) as Nodes, text)].reverse()) {
    const href = hrefOf(linking, from, page, url)?.replaceAll("(", "%28").replaceAll(")", "%29");
    if (href) text = text.slice(0, start) + linking.urls.origin + href + text.slice(end);
  }
  return text;
}
