import { type Badge, wireBadges } from "./labels.ts";
import { escapeMarkdown } from "./markdown.ts";
import type { Catalog, Entry } from "./model.ts";
import { fateText, rowName } from "./outcomes.ts";

/* What is said about a code beside its prose, as registry text. Its page, its Markdown twin and the terminal share it. */

export function badgesOf(entry: Entry): Badge[] {
  const { retired, notice, category, owner, since, addedBy } = entry;
  const flags = [retired && (retired.row.vendor ? "Vendor code" : "Retired"), notice?.label];
  const plain = [category, owner, since && `Since ${since}`, addedBy && `Added by ${addedBy}`];
  return [
    ...flags.flatMap((text) => (text ? [{ text, tone: "notice" as const }] : [])),
    ...wireBadges(entry),
    ...plain.flatMap((text) => (text ? [{ text, tone: "plain" as const }] : [])),
  ];
}

export function noticesOf(catalog: Catalog, { code, notice, formerly }: Entry): string[] {
  const old =
    formerly &&
    `In a ${formerly.migration.from} log, ${code} means something else: "${formerly.row.title}". That error is now ${fateText(catalog, formerly.row)}.`;
  return [notice?.text, old].filter((text) => text !== undefined);
}

export function retryNoteOf({ envelope }: Catalog, { retryNote, retryAfter }: Entry): string {
  const header = retryAfter && envelope?.retryHeader && `Its response always has a \`${envelope.retryHeader}\` header.`;
  return [retryNote, header].filter(Boolean).join(" ");
}

export function detailFields({ details, otherDetails }: Entry) {
  const values = (label: string, list: unknown[] | undefined) =>
    list && `${label} ${list.map((value) => `\`${value}\``).join(", ")}.`;
  const registered = Object.entries(details?.properties ?? {}).map(([name, property]) => ({
    name,
    rule: [property.type, details?.required.includes(name) && "required"].filter(Boolean).join(", "),
    meaning: [
      property.description,
      values("One of", property.enum ?? property.items?.enum),
      values("For example", property.examples),
    ]
      .filter(Boolean)
      .join(" "),
  }));
  const others = Object.entries(otherDetails ?? {}).map(([name, meaning]) => ({ name, rule: "not enforced", meaning }));
  return [...registered, ...others];
}

/** A code's page as one Markdown document. */
export function markdownOf(catalog: Catalog, entry: Entry, urlOf: (code: string) => string): string {
  const list = (title: string, items: string[]) =>
    items.length ? [`## ${title}`, items.map((item) => `- ${item}`).join("\n")] : [];
  const link = (code: string) => `[\`${code}\`](${urlOf(code)})`;
  const start = entry.page?.sections.find((section) => section.title || section.prose.trim());
  const lines = entry.page?.text.split("\n") ?? [];
  const parts = [
    `# ${entry.code}: ${escapeMarkdown(entry.title)}`,
    escapeMarkdown([catalog.name, ...badgesOf(entry).map(({ text }) => text)].join(" · ")),
    ...[...noticesOf(catalog, entry), retryNoteOf(catalog, entry)].map((text) => text && `> ${escapeMarkdown(text)}`),
    lines
      .slice((start?.line ?? 1) - 1)
      .join("\n")
      .trim(),
    ...list(
      "Details",
      detailFields(entry).map(({ name, rule, meaning }) =>
        escapeMarkdown(`\`${name}\`${rule && ` (${rule})`}: ${meaning}`),
      ),
    ),
    ...list(
      "Old names",
      entry.absorbs.map(({ row, outcome }) =>
        escapeMarkdown(`${rowName(row)}${outcome.when ? `, when ${outcome.when}` : ""}`),
      ),
    ),
    ...list(
      "Related codes",
      entry.related.map((code) => `${link(code)}: ${escapeMarkdown(catalog.entries.get(code)?.title ?? "")}`),
    ),
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}
