import { type Catalog, type Entry, otherNamesOf } from "../catalog/model.ts";
import type { Source } from "../catalog/outcomes.ts";
import { sectionOf } from "../catalog/page.ts";
import { withoutTicks } from "../text/ticks.ts";
import { anyOf, fateText } from "./fates.ts";
import { codePageWords } from "./labels.ts";
import { inEnglish } from "./phrases.ts";

/* What is said about a code beside its prose, as registry text. Its page, its Markdown twin and the terminal share it. */

export function deprecationOf({ deprecated }: Entry, translate = inEnglish): string | undefined {
  const words = translate(codePageWords);
  const use = deprecated?.use && words.use({ code: deprecated.use });
  return deprecated && [words.deprecated, use, deprecated.note].filter(Boolean).join(" ");
}

export function otherNamesNote(entry: Entry, translate = inEnglish): string {
  const names = otherNamesOf(entry).map((name) => `\`${name.replaceAll("*", "<n>")}\``);
  return names.length ? translate(codePageWords).otherNames({ names: anyOf(names, translate.lang) }) : "";
}

export function noticesOf(catalog: Catalog, entry: Entry, translate = inEnglish): string[] {
  const { code, notice, formerly } = entry;
  const old =
    formerly &&
    `In a ${formerly.migration.from} log, ${code} means something else: "${formerly.row.title}". That error is now ${fateText(catalog, formerly.row)}.`;
  return [deprecationOf(entry, translate), notice?.text, old].filter((text) => text !== undefined);
}

/** What a migration changed for a code that kept its name. */
export function keptNote(catalog: Catalog, { migration, row }: Source): string {
  const isPlain = row.outcomes.every(({ when, details, optionalDetails }) => !when && !details && !optionalDetails);
  const fate = isPlain ? "" : `In ${migration.to} it is ${fateText(catalog, row)}.`;
  const notes = row.outcomes.map(({ note }) => note);
  return [`${migration.from} had this code too.`, fate, ...notes].filter(Boolean).join(" ");
}

export function retryNoteOf({ envelope }: Catalog, { retryNote, retryAfter }: Entry, translate = inEnglish): string {
  const header =
    retryAfter && envelope?.retryHeader && translate(codePageWords).retryHeader({ header: envelope.retryHeader });
  return [retryNote, header].filter(Boolean).join(" ");
}

export function detailFields({ details, otherDetails }: Entry, translate = inEnglish) {
  const words = translate(codePageWords);
  const values = (phrase: typeof words.oneOf, list: unknown[] | undefined) =>
    list && phrase({ values: list.map((value) => `\`${value}\``).join(", ") });
  const registered = Object.entries(details?.properties ?? {}).map(([name, property]) => ({
    name,
    rule: [property.type, details?.required.includes(name) && words.required].filter(Boolean).join(", "),
    meaning: [
      property.description,
      values(words.oneOf, property.enum ?? property.items?.enum),
      values(words.examples, property.examples),
    ]
      .filter(Boolean)
      .join(" "),
  }));
  const others = Object.entries(otherDetails ?? {}).map(([name, meaning]) => ({
    name,
    rule: words.notEnforced,
    meaning,
  }));
  return [...registered, ...others];
}

export const summaryOf = (entry: Entry) => withoutTicks(sectionOf(entry.page, "Why it happens")?.lead || entry.title);
