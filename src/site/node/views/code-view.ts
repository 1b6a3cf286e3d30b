import { escape as escapeHtml } from "html-escaper";
import type { Catalog, Disposition, Entry } from "../../../catalog/model.ts";
import { allDetails, ancestryOf } from "../../../catalog/outcomes.ts";
import { codeRoute, migrationRoute } from "../../../catalog/routes.ts";
import { pagePath } from "../../../catalog/urls.ts";
import { entryBadges } from "../../../wording/badges.ts";
import {
  detailFields,
  keptNote,
  noticesOf,
  otherNamesNote,
  retryNoteOf,
  summaryOf,
} from "../../../wording/code-notes.ts";
import { anyOf, detailsText, fateWords } from "../../../wording/fates.ts";
import { codePageWords } from "../../../wording/labels.ts";
import type { Translate } from "../../../wording/phrases.ts";
import type { Linking } from "../render/hrefs.ts";
import { inlineHtml } from "../render/inline.ts";

interface Given {
  /** Its Markdown as HTML. */
  prose: string;
  /** The address of the line that declares it. */
  declaration: string | undefined;
}

/** All that a code's page shows, as plain data: its hash says whether the page must be built again. */
export function codeView(linking: Linking, catalog: Catalog, entry: Entry, given: Given, translate: Translate) {
  const words = translate(codePageWords);
  const { urls } = linking;
  const { code, title, retired } = entry;
  const html = (text: string) => inlineHtml({ ...linking, catalog, self: code }, text);
  const href = (route: string) => pagePath(urls, route);
  const rowHref = ({ migration, row }: Disposition) =>
    `${href(migrationRoute(catalog, migration))}#${encodeURIComponent(row.code)}`;
  const rowLink = (source: Disposition) => ({ migration: source.migration.name, href: rowHref(source) });
  const variablePart = `<var title="${escapeHtml(words.variablePart)}">…</var>`;
  const { oldNames, kept } = ancestryOf(entry);
  const group = catalog.groups.find(({ id }) => id === entry.group);

  return {
    code,
    title,
    description: summaryOf(entry),
    markdown: `${urls.prefix}${codeRoute(catalog, code)}.md`,
    trail: [
      { label: catalog.name, href: href(catalog.id) },
      group && { label: group.title, href: `${href(catalog.id)}?group=${encodeURIComponent(group.id)}` },
      retired && { label: retired.migration.name, href: rowHref(retired) },
    ].filter((link) => link !== undefined),
    badges: entryBadges(catalog, entry, translate),
    otherNames: html(otherNamesNote(entry, translate)),
    notices: noticesOf(catalog, entry, translate).map(html),
    messages: entry.messages.map((message) => escapeHtml(message).replace(/\*+/g, () => variablePart)),
    retryNote: html(retryNoteOf(catalog, entry, translate)),
    ...given,
    details: detailFields(entry, translate).map((field) => ({ ...field, meaning: html(field.meaning) })),
    changes: kept.map((source) => ({ ...rowLink(source), note: html(keptNote(catalog, source, translate)) })),
    absorbs: oldNames.map((source) => ({
      ...rowLink(source),
      code: source.row.code,
      name: html(source.row.unnamed ? words.unnamed(source.row) : `\`${source.row.code}\``),
      when: html(source.conditions.join(translate(fateWords).or) || words.always),
      details: html(
        anyOf(
          source.outcomes.flatMap((outcome) => detailsText(catalog, allDetails(outcome), translate) || []),
          translate.lang,
        ),
      ),
    })),
    related: entry.related.flatMap((other) => {
      const target = catalog.entries.get(other);
      return target ? [{ code: other, title: target.title, href: href(codeRoute(catalog, other)) }] : [];
    }),
  };
}

export type CodeView = ReturnType<typeof codeView>;
