import { escape as escapeHtml } from "html-escaper";
import { isPlain } from "../../../catalog/code-shapes.ts";
import type { Catalog, Project } from "../../../catalog/model.ts";
import { codeRoute } from "../../../catalog/routes.ts";
import { pagePath, type UrlStyle } from "../../../catalog/urls.ts";
import { splitTicks } from "../../../text/ticks.ts";

export interface Mentions {
  project: Project;
  urls: UrlStyle;
  catalog: Catalog | undefined;
  /** The code whose page this is, which does not link to itself. */
  self: string | undefined;
}

/** A plain word or number is a code only when it is written as code, in its own catalog. */
function mentionHref({ project, urls, catalog, self }: Mentions, word: string, asCode: boolean): string | undefined {
  const entryIn = ({ entries, aliased }: Catalog) => entries.get(word) ?? aliased.get(word);
  const home = catalog && entryIn(catalog) ? catalog : project.catalogs.find(entryIn);
  const code = home && entryIn(home)?.code;
  if (!home || !code || code === self) return undefined;
  return (home === catalog && asCode) || !isPlain(word) ? pagePath(urls, codeRoute(home, code)) : undefined;
}

const codeLink = (href: string, code: string) => `<a href="${escapeHtml(href)}"><code>${escapeHtml(code)}</code></a>`;

export function codeSpanHtml(mentions: Mentions, code: string): string {
  const href = mentionHref(mentions, code, true);
  return href ? codeLink(href, code) : `<code>${escapeHtml(code)}</code>`;
}

/** Text as HTML, with each code in it linked to its page. */
export function textHtml(mentions: Mentions, text: string): string {
  let html = "";
  let done = 0;
  for (const { 0: word, index } of text.matchAll(/\w(?:[\w.-]{0,118}\w)?/g)) {
    const href = mentionHref(mentions, word, false);
    if (!href) continue;
    html += escapeHtml(text.slice(done, index)) + codeLink(href, word);
    done = index + word.length;
  }
  return html + escapeHtml(text.slice(done));
}

/** Registry text as HTML. */
export function inlineHtml(mentions: Mentions, text: string): string {
  return splitTicks(text)
    .map((run, index) => (index % 2 ? codeSpanHtml(mentions, run) : textHtml(mentions, run)))
    .join("");
}
