import { type Catalog, type Entry, otherNamesOf } from "../catalog/model.ts";
import type { Source } from "../catalog/outcomes.ts";
import { sectionOf } from "../catalog/page.ts";
import { withoutTicks } from "../text/ticks.ts";
import { anyOf, fateText, fateWords, spaced } from "./fates.ts";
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
    translate(fateWords).reused({
      version: formerly.migration.from,
      code,
      title: formerly.row.title,
      fate: fateText(catalog, formerly.row, translate),
    });
  return [deprecationOf(entry, translate), notice?.text, old].filter((text) => text !== undefined);
}

/** What a migration changed for a code that kept its name. */
export function keptNote(catalog: Catalog, { migration, row }: Source, translate = inEnglish): string {
  const words = translate(fateWords);
  const isPlain = row.outcomes.every(({ when, details, optionalDetails }) => !when && !details && !optionalDetails);
  const fate = !isPlain && words.keptAs({ version: migration.to, fate: fateText(catalog, row, translate) });
  return spaced(words.kept({ version: migration.from }), fate, ...row.outcomes.map(({ note }) => note));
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
