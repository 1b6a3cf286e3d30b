import type { Catalog, Migration } from "./model.ts";
import type { Claim, Kind, Outcome, Row } from "./schemas/migration.ts";

export const kindLabels: Record<Kind, string> = {
  new: "New code",
  existing: "Existing code",
  value: "Result value",
  elsewhere: "Decided elsewhere",
  undecided: "Undecided",
  removed: "Removed",
};

export const hasTarget = (kind: Kind) => kind === "new" || kind === "existing" || kind === "elsewhere";

/** The rows that are old codes: not unnamed states, and not vendor codes. */
export const oldCodes = (migration: Migration) => migration.rows.filter((row) => !row.unnamed && !row.vendor);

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
  if (outcome.value === undefined) return "no longer an error code";
  return `a result, \`${JSON.stringify(outcome.value)}\`, not an error`;
}

export function fateText(catalog: Catalog, row: Row): string {
  return row.outcomes
    .map((outcome) => outcomeText(catalog, outcome) + (outcome.when ? ` when ${outcome.when}` : ""))
    .join("; ");
}

/** The details that a program may branch on. */
export function routedDetails(catalog: Catalog, outcome: Outcome): [string, unknown][] {
  return Object.entries(outcome.details ?? {}).filter(([key]) => !catalog.envelope?.advisoryDetails.includes(key));
}

export function countClaim(migration: Migration, { count, claimed, approximate }: Claim) {
  const { groups, kind, without, target } = count;
  const rows = oldCodes(migration).filter(
    ({ group = "", outcomes }) =>
      (!groups || groups.includes(group)) &&
      !outcomes.some((outcome) => outcome.kind === without) &&
      outcomes.some((outcome) => (!kind || outcome.kind === kind) && (!target || outcome.target === target)),
  );
  const found = count.of === "adds" ? migration.adds.length : rows.length;
  return { found, holds: Math.abs(found - claimed) <= (approximate ? claimed / 10 : 0) };
}
