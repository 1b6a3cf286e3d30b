import { escape as escapeXml } from "html-escaper";
import { type Catalog, guidesOf, type Project } from "../../../catalog/model.ts";
import type { Page } from "../../../catalog/page.ts";
import { codeRoute } from "../../../catalog/routes.ts";
import type { SiteFile } from "../../../catalog/site-files.ts";
import { pageUrl, type UrlStyle } from "../../../catalog/urls.ts";
import { recordsOf } from "../../../diff/code-record.ts";
import { settingsOf } from "../../../diff/settings.ts";
import { buildIndex } from "../../../lookup/build-index.ts";
import { escapeMarkdown } from "../../../text/write-markdown.ts";
import { markdownOf } from "../../../wording/code-markdown.ts";
import { withSiteLinks } from "../render/hrefs.ts";
import type { SiteModel } from "../site-model.ts";
import { migrationCsv, migrationJson } from "./downloads.ts";

function codesJson(catalog: Catalog, urls: UrlStyle): string {
  const codes = recordsOf(catalog).map((record) => ({
    ...record,
    url: pageUrl(urls, codeRoute(catalog, record.code)),
  }));
  return JSON.stringify({ catalog: catalog.id, name: catalog.name, settings: settingsOf(catalog), codes });
}

function llmsTxt({ site, catalogs }: Project, { origin, prefix }: UrlStyle, title: string): string {
  const sections = catalogs.map((catalog) => {
    const item = (label: string, route: string, text = "") =>
      `- [${escapeMarkdown(label)}](${origin}${prefix}${route}.md)${text && `: ${escapeMarkdown(text)}`}`;
    const guides = guidesOf(catalog).map(([name, page]) => item(page.title ?? name, `${catalog.id}/${name}`));
    const codes = [...catalog.entries.values()].map(({ code, title, retired }) =>
      item(code, codeRoute(catalog, code), title + (retired ? " (retired)" : "")),
    );
    return `## ${escapeMarkdown(catalog.name)}\n\n${[...guides, ...codes].join("\n")}`;
  });
  const summary = escapeMarkdown(
    site.description ?? "One page per error code: why it happens, what to do, and an example.",
  );
  return `${[`# ${escapeMarkdown(title)}`, `> ${summary}`, ...sections].join("\n\n")}\n`;
}

function openSearch(urls: UrlStyle, title: string): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<OpenSearchDescription xmlns="http://a9.com/-/spec/opensearch/1.1/">
  <ShortName>${escapeXml(title.slice(0, 16))}</ShortName>
  <Description>${escapeXml(`Look up an error code in ${title}`)}</Description>
  <InputEncoding>UTF-8</InputEncoding>
  <Url type="text/html" template="${escapeXml(pageUrl(urls, ""))}?q={searchTerms}"/>
</OpenSearchDescription>
`;
}

/** Hosts seldom name a text file's encoding. Where that matters, a byte order mark does. */
const marked = (text: string) => (/\P{ASCII}/u.test(text) ? `\uFEFF${text}` : text);

function textOfFile(site: SiteModel, path: string, file: SiteFile): string {
  const { project, urls, title } = site;
  const linked = (page: Page) => ({ ...page, text: withSiteLinks(site, path.replace(/\.md$/, ""), page) });
  switch (file.kind) {
    case "llms":
      return marked(llmsTxt(project, urls, title));
    case "lookup":
      // Without the origin, results lead to the copy of the site that the reader is on.
      return JSON.stringify(buildIndex(project, { ...urls, origin: "" }, site.translate));
    case "openSearch":
      return openSearch(urls, title);
    case "codes":
      return codesJson(file.catalog, urls);
    case "code": {
      const entry = { ...file.entry, page: file.entry.page && linked(file.entry.page) };
      return marked(markdownOf(file.catalog, entry, (code) => pageUrl(urls, codeRoute(file.catalog, code))));
    }
    case "guide":
      return marked(linked(file.page).text);
    case "csv":
      return migrationCsv(file.catalog, file.migration, urls);
    case "json":
      return migrationJson(file.catalog, file.migration, urls);
  }
}

/** What is in each file that is not a page, by path under errdex's prefix. A build writes them; `dev` serves them. */
export function fileContents(site: SiteModel): [string, () => string][] {
  // A browser's search engine needs a full address.
  const wanted = [...site.files].filter(([, { kind }]) => kind !== "openSearch" || site.urls.origin);
  return wanted.map(([path, file]) => [path, () => textOfFile(site, path, file)]);
}
