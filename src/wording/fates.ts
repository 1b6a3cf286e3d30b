import { chainEnds } from "../catalog/chains.ts";
import type { Catalog } from "../catalog/model.ts";
import type { Source } from "../catalog/outcomes.ts";
import type { Kind, Outcome, Row } from "../catalog/schemas/migration.ts";
import { inEnglish, phrases } from "./phrases.ts";

/* What became of an old code, as registry text. */

export const kindLabels = phrases("kind", {
  new: "New code",
  existing: "Existing code",
  value: "Result value",
  elsewhere: "Decided elsewhere",
  undecided: "Undecided",
  removed: "Removed",
} satisfies Record<Kind, string>);

export const fateWords = phrases("fate", {
  with: "with {{details}}",
  optionally: "(and optionally {{details}})",
  when: "when {{condition}}",
  or: ", or ",
  replacedLater: "itself retired in {{version}}; now {{codes}}",
  removedLater: "itself retired in {{version}}; no code took its place",
  undecided: "undecided, with no registered code",
  removed: "not an error code",
  value: "a result, `{{value}}`, not an error",
  reused: 'In a {{version}} log, {{code}} means something else: "{{title}}". That error is now {{fate}}.',
  kept: "{{version}} had this code too.",
  keptAs: "In {{version}} it is {{fate}}.",
});

export const anyOf = (items: Iterable<string>, lang = "en") =>
  new Intl.ListFormat(lang, { type: "disjunction" }).format(new Set(items));

/** Those parts that have something to say, with spaces between. */
export const spaced = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(" ");

export const rowName = (row: Row) => (row.unnamed ? row.title : `\`${row.code}\``);

export function detailsText(catalog: Catalog, details: Outcome["details"], translate = inEnglish): string {
  const field = catalog.envelope?.detailsField ?? "details";
  const pairs = Object.entries(details ?? {}).map(([key, value]) => `\`${field}.${key}: ${JSON.stringify(value)}\``);
  return pairs.length > 1 ? new Intl.ListFormat(translate.lang).format(pairs) : pairs.join();
}

export function conditionText(conditions: (string | undefined)[], translate = inEnglish): string {
  const words = translate(fateWords);
  return conditions.flatMap((condition) => (condition ? words.when({ condition }) : [])).join(words.or);
}

/** A row that leads to some code, and when. */
export const sourceText = ({ row, conditions }: Source, translate = inEnglish) =>
  spaced(rowName(row), conditionText(conditions, translate));

/** What has since become of an outcome's target, if it was retired too. */
export function laterFate({ retiredLater }: Catalog, outcome: Outcome, translate = inEnglish): string {
  const version = retiredLater.get(outcome)?.migration.to;
  if (version === undefined) return "";
  const words = translate(fateWords);
  const ends = chainEnds(retiredLater, [outcome]).map((code) => `\`${code}\``);
  return ends.length
    ? words.replacedLater({ version, codes: anyOf(ends, translate.lang) })
    : words.removedLater({ version });
}

/** An outcome in a few words, without its condition. */
export function outcomeText(catalog: Catalog, outcome: Outcome, translate = inEnglish): string {
  const words = translate(fateWords);
  const { target, kind, value } = outcome;
  if (kind === "undecided") return words.undecided;
  if (!target) return value === undefined ? words.removed : words.value({ value: JSON.stringify(value) });
  const always = detailsText(catalog, outcome.details, translate);
  const maybe = detailsText(catalog, outcome.optionalDetails, translate);
  const later = laterFate(catalog, outcome, translate);
  return spaced(
    `\`${target}\``,
    always && words.with({ details: always }),
    maybe && words.optionally({ details: maybe }),
    later && `(${later})`,
  );
}

export function fateText(catalog: Catalog, row: Row, translate = inEnglish): string {
  return row.outcomes
    .map((outcome) => spaced(outcomeText(catalog, outcome, translate), conditionText([outcome.when], translate)))
    .join("; ");
}
