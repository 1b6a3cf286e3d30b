import type { Catalog } from "../catalog/model.ts";
import type { Kind, Outcome, Row } from "../catalog/schemas/migration.ts";

export const kindLabels: Record<Kind, string> = {
  new: "New code",
  existing: "Existing code",
  value: "Result value",
  elsewhere: "Decided elsewhere",
  undecided: "Undecided",
  removed: "Removed",
};

/** What a row is called, as registry text. */
export const rowName = (row: Row) => (row.unnamed ? row.title : `\`${row.code}\``);

export function detailsText(catalog: Catalog, details: Record<string, unknown> | undefined): string {
  const field = catalog.envelope?.detailsField ?? "details";
  return Object.entries(details ?? {})
    .map(([key, value]) => `\`${field}.${key}: ${JSON.stringify(value)}\``)
    .join(" and ");
}

/** An outcome in a few words of registry text, without its condition. */
export function outcomeText(catalog: Catalog, outcome: Outcome): string {
  if (outcome.target) {
    const [always, maybe] = [detailsText(catalog, outcome.details), detailsText(catalog, outcome.optionalDetails)];
    return `\`${outcome.target}\`${always && ` with ${always}`}${maybe && ` (and optionally ${maybe})`}`;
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
