import { escape as escapeHtml } from "html-escaper";
import { otherNamesOf } from "../../../catalog/model.ts";
import type { Route } from "../../../catalog/routes.ts";
import { pagePath, type UrlStyle } from "../../../catalog/urls.ts";
import { withoutTicks } from "../../../text/ticks.ts";
import { summaryOf } from "../../../wording/code-notes.ts";
import { routeLabel } from "../../../wording/labels.ts";

export interface SearchRecord {
  url: string;
  content: string;
}

/** "ERR_POOL_CLOSED" and "auth.tokenExpired" as words, so that any one of them finds the code. */
const wordsOf = (code: string) => code.replace(/([a-z])([A-Z])/g, "$1 $2").replace(/[_.:/-]+/g, " ");

const weighted = (weight: number, text: string) => `<p data-pagefind-weight="${weight}">${escapeHtml(text)}</p>`;

function recordOf(about: Route): { meta: Record<string, string>; body: string } | undefined {
  if (about.kind === "home" || about.kind === "alias") return undefined;
  const { catalog, page } = about;
  const prose = weighted(1, page?.sections.map((section) => section.prose).join("\n") ?? "");
  const entry = about.kind === "code" ? catalog.entries.get(about.name) : undefined;
  if (!entry) {
    const title = `${catalog.name}: ${routeLabel(about)}`;
    const summary = withoutTicks(page?.sections[0]?.lead ?? "");
    return { meta: { title, summary }, body: weighted(4, title) + prose };
  }
  const { code, title, symptoms, messages } = entry;
  const summary = summaryOf(entry);
  return {
    meta: { code, title, catalog: catalog.name, summary: entry.retired ? `Retired. ${summary}` : summary },
    body:
      weighted(5, [code, wordsOf(code), ...otherNamesOf(entry), title].join(" ")) +
      weighted(3, symptoms.join(". ")) +
      weighted(2, [summary, ...messages].join(". ")) +
      prose,
  };
}

/** What Pagefind indexes: each page's prose and symptoms, and none of its navigation. */
export function searchRecords(routes: Map<string, Route>, urls: UrlStyle, lang: string): SearchRecord[] {
  return [...routes].flatMap(([route, about]) => {
    const record = recordOf(about);
    if (!record) return [];
    const meta = Object.entries(record.meta).map(
      ([key, value]) => `<meta data-pagefind-meta="${key}[content]" content="${escapeHtml(value)}">`,
    );
    const content = `<html lang="${lang}"><head>${meta.join("")}</head><body data-pagefind-body>${record.body}</body></html>`;
    return [{ url: pagePath(urls, route), content }];
  });
}
