import type { Catalog, Entry } from "../catalog/model.ts";
import { ancestryOf } from "../catalog/outcomes.ts";
import { escapeMarkdown } from "../text/write-markdown.ts";
import { entryBadges } from "./badges.ts";
import { detailFields, keptNote, noticesOf, otherNamesNote, retryNoteOf } from "./code-notes.ts";
import { sourceText } from "./fates.ts";
import { codePageWords } from "./labels.ts";

/** A code's page as one Markdown document. */
export function markdownOf(catalog: Catalog, entry: Entry, urlOf: (code: string) => string): string {
  const list = (title: string, items: string[]) =>
    items.length ? [`## ${title}`, items.map((item) => `- ${item}`).join("\n")] : [];
  const link = (code: string) => `[\`${code}\`](${urlOf(code)})`;
  const start = entry.page?.sections.find((section) => section.title || section.prose.trim());
  const lines = entry.page?.text.split("\n") ?? [];
  const { oldNames, kept } = ancestryOf(entry);
  const changes = kept.map((source) => `${source.migration.name}: ${keptNote(catalog, source)}`);
  const parts = [
    `# ${escapeMarkdown(entry.code)}: ${escapeMarkdown(entry.title)}`,
    escapeMarkdown([catalog.name, ...entryBadges(catalog, entry).map(({ text }) => text)].join("; ")),
    escapeMarkdown(otherNamesNote(entry)),
    ...[...noticesOf(catalog, entry), retryNoteOf(catalog, entry), ...changes].map(
      (text) => text && `> ${escapeMarkdown(text)}`,
    ),
    lines
      .slice((start?.line ?? 1) - 1)
      .join("\n")
      .trim(),
    ...list(
      codePageWords.messages,
      entry.messages.map((message) => escapeMarkdown(message.replace(/\*+/g, "…"))),
    ),
    ...list(
      codePageWords.details,
      detailFields(entry).map(({ name, rule, meaning }) =>
        escapeMarkdown(`\`${name}\`${rule && ` (${rule})`}: ${meaning}`),
      ),
    ),
    ...list(
      codePageWords.oldNames,
      oldNames.map((source) => escapeMarkdown(sourceText(source))),
    ),
    ...list(
      codePageWords.related,
      entry.related.map((code) => `${link(code)}: ${escapeMarkdown(catalog.entries.get(code)?.title ?? "")}`),
    ),
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}
