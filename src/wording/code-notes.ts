import { type Catalog, type Entry, otherNamesOf } from "../catalog/model.ts";
import type { Source } from "../catalog/outcomes.ts";
import { sectionOf } from "../catalog/page.ts";
import { withoutTicks } from "../text/ticks.ts";
import { anyOf, fateText } from "./fates.ts";

/* What is said about a code beside its prose, as registry text. Its page, its Markdown twin and the terminal share it. */

export function deprecationOf({ deprecated }: Entry): string | undefined {
  const use = deprecated?.use && `Use \`${deprecated.use}\`.`;
  return deprecated && ["This code is deprecated.", use, deprecated.note].filter(Boolean).join(" ");
}

export function otherNamesNote(entry: Entry): string {
  const names = otherNamesOf(entry).map((name) => `\`${name.replaceAll("*", "<n>")}\``);
  return names.length ? `Also printed as ${anyOf(names)}.` : "";
}

export function noticesOf(catalog: Catalog, entry: Entry): string[] {
  const { code, notice, formerly } = entry;
  const old =
    formerly &&
    `In a ${formerly.migration.from} log, ${code} means something else: "${formerly.row.title}". That error is now ${fateText(catalog, formerly.row)}.`;
  return [deprecationOf(entry), notice?.text, old].filter((text) => text !== undefined);
}

/** What a migration changed for a code that kept its name. */
export function keptNote(catalog: Catalog, { migration, row }: Source): string {
  const isPlain = row.outcomes.every(({ when, details, optionalDetails }) => !when && !details && !optionalDetails);
  const fate = isPlain ? "" : `In ${migration.to} it is ${fateText(catalog, row)}.`;
  const notes = row.outcomes.map(({ note }) => note);
  return [`${migration.from} had this code too.`, fate, ...notes].filter(Boolean).join(" ");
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

export const summaryOf = (entry: Entry) => withoutTicks(sectionOf(entry.page, "Why it happens")?.lead || entry.title);
