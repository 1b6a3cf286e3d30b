import { escape as escapeXml } from "html-escaper";
import { markdownOf } from "../../catalog/facts.ts";
import { escapeMarkdown } from "../../catalog/markdown.ts";
import { type Catalog, guidesOf, type Project, targetsOf } from "../../catalog/model.ts";
import { pageUrl, type UrlStyle } from "../../catalog/urls.ts";
import { buildIndex } from "../../lookup/build-index.ts";
import { summaryOf } from "./code.ts";
import { migrationCsv, migrationJson } from "./downloads.ts";

function codesJson(catalog: Catalog, urls: UrlStyle): string {
  const codes = [...catalog.entries.values()].map((entry) => ({
    code: entry.code,
    title: entry.title,
    url: pageUrl(urls, `${catalog.id}/${entry.code}`),
    retired: Boolean(entry.retired),
    retryable: entry.retryable ?? null,
    httpStatus: entry.httpStatus ?? null,
    replacedBy: entry.retired ? targetsOf(entry.retired.row) : [],
    summary: summaryOf(entry),
    group: entry.group,
    category: entry.category,
    owner: entry.owner,
    since: entry.since,
    vendor: entry.retired?.row.vendor,
    notice: entry.notice?.label,
    retryNote: entry.retryNote,
    details: entry.details,
    related: entry.related,
  }));
  return JSON.stringify({ catalog: catalog.id, name: catalog.name, codes });
}

function llmsTxt({ site, catalogs }: Project, { origin, prefix }: UrlStyle, title: string): string {
  const sections = catalogs.map((catalog) => {
    const item = (label: string, name: string, text = "") =>
      `- [${escapeMarkdown(label)}](${origin}${prefix}${catalog.id}/${name}.md)${text && `: ${escapeMarkdown(text)}`}`;
    const guides = guidesOf(catalog).map(([name, page]) => item(page.title ?? name, name));
    const codes = [...catalog.entries.values()].map(({ code, title, retired }) =>
      item(code, code, title + (retired ? " (retired)" : "")),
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

/** The site's files other than pages, by path under errdex's prefix. A build writes them; `dev` serves them. */
export function siteFiles(project: Project, urls: UrlStyle, title: string): Map<string, () => string> {
  const files = new Map<string, () => string>([
    ["llms.txt", () => llmsTxt(project, urls, title)],
    // Without the origin, results lead to the copy of the site that the reader is on.
    ["lookup.json", () => JSON.stringify(buildIndex(project, { ...urls, origin: "" }))],
  ]);
  if (urls.origin) files.set("opensearch.xml", () => openSearch(urls, title));
  for (const catalog of project.catalogs) {
    const { id } = catalog;
    files.set(`${id}/codes.json`, () => codesJson(catalog, urls));
    for (const entry of catalog.entries.values()) {
      files.set(`${id}/${entry.code}.md`, () => markdownOf(catalog, entry, (code) => pageUrl(urls, `${id}/${code}`)));
    }
    for (const [name, page] of guidesOf(catalog)) files.set(`${id}/${name}.md`, () => page.text);
    for (const migration of catalog.migrations) {
      files.set(`${id}/migrations/${migration.id}.csv`, () => migrationCsv(catalog, migration, urls));
      files.set(`${id}/migrations/${migration.id}.json`, () => migrationJson(catalog, migration, urls));
    }
  }
  return files;
}
