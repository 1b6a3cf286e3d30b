import { chainEnds } from "../catalog/chains.ts";
import type { Catalog } from "../catalog/model.ts";
import type { Source } from "../catalog/outcomes.ts";
import type { Kind, Outcome, Row } from "../catalog/schemas/migration.ts";
import { phrases } from "./phrases.ts";

export const kindLabels = phrases("kind", {
  new: "New code",
  existing: "Existing code",
  value: "Result value",
  elsewhere: "Decided elsewhere",
  undecided: "Undecided",
  removed: "Removed",
} satisfies Record<Kind, string>);

/** What a row is called, as registry text. */
export const rowName = (row: Row) => (row.unnamed ? row.title : `\`${row.code}\``);

export function detailsText(catalog: Catalog, details: Record<string, unknown> | undefined): string {
  const field = catalog.envelope?.detailsField ?? "details";
  return Object.entries(details ?? {})
    .map(([key, value]) => `\`${field}.${key}: ${JSON.stringify(value)}\``)
    .join(" and ");
}

export const anyOf = (items: Iterable<string>, lang = "en") =>
  new Intl.ListFormat(lang, { type: "disjunction" }).format(new Set(items));

export const conditionText = ({ conditions }: Source) =>
  conditions.length ? ` when ${conditions.join(", or when ")}` : "";

/** A row that leads to some code, and when, as registry text. */
export const sourceText = (source: Source) => rowName(source.row) + conditionText(source);

/** What has since become of an outcome's target, if it was retired too. */
export function laterFate({ retiredLater }: Catalog, outcome: Outcome): string {
  const later = retiredLater.get(outcome);
  if (!later) return "";
  const ends = chainEnds(retiredLater, [outcome]).map((code) => `\`${code}\``);
  return `itself retired in ${later.migration.to}; ${ends.length ? `now ${anyOf(ends)}` : "no code took its place"}`;
}

/** An outcome in a few words of registry text, without its condition. */
export function outcomeText(catalog: Catalog, outcome: Outcome): string {
  if (outcome.target) {
    const [always, maybe] = [detailsText(catalog, outcome.details), detailsText(catalog, outcome.optionalDetails)];
    const later = laterFate(catalog, outcome);
    return `\`${outcome.target}\`${always && ` with ${always}`}${maybe && ` (and optionally ${maybe})`}${later && ` (${later})`}`;
  }
  if (outcome.kind === "undecided") return "undecided, with no registered code";
  if (outcome.value === undefined) return "not an error code";
  return `a result, \`${JSON.stringify(outcome.value)}\`, not an error`;
}

export function fateText(catalog: Catalog, row: Row): string {
  return row.outcomes
    .map((outcome) => outcomeText(catalog, outcome) + (outcome.when ? ` when ${outcome.when}` : ""))
    .join("; ");
}
