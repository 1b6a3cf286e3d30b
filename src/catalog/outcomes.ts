import type { Catalog, Entry, Migration } from "./model.ts";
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

/** Neither an unnamed state nor a vendor's code. */
export const isOldCode = (row: Row) => !row.unnamed && !row.vendor;

export const oldCodes = (migration: Migration) => migration.rows.filter(isOldCode);

/** What a row is called, as registry text. */
export const rowName = (row: Row) => (row.unnamed ? row.title : `\`${row.code}\``);

export const allDetails = (outcome: Outcome) => ({ ...outcome.details, ...outcome.optionalDetails });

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

/** The details that a program may branch on. */
export function routedDetails(catalog: Catalog, outcome: Outcome): [string, unknown][] {
  return Object.entries(outcome.details ?? {}).filter(([key]) => !catalog.envelope?.advisoryDetails.includes(key));
}

const merges = new WeakMap<Entry, Map<string, Set<string>>>();
const mostNamed = 8;

/** The other old codes that reach this outcome's target with the same routed details: a few of them, and how many. */
export function mergedWith(catalog: Catalog, row: Row, outcome: Outcome): { some: string[]; count: number } {
  const target = catalog.entries.get(outcome.target ?? "");
  if (!target || row.vendor) return { some: [], count: 0 };
  const keyOf = (other: Outcome) => JSON.stringify(routedDetails(catalog, other).sort());
  const groups = merges.get(target) ?? new Map<string, Set<string>>();
  for (const other of groups.size ? [] : target.absorbs.filter(({ row }) => isOldCode(row))) {
    groups.set(keyOf(other.outcome), (groups.get(keyOf(other.outcome)) ?? new Set<string>()).add(other.row.code));
  }
  merges.set(target, groups);
  const others = [...(groups.get(keyOf(outcome)) ?? [])].filter((code) => code !== row.code);
  return { some: others.slice(0, mostNamed), count: others.length };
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
