import type { Catalog, Entry, Migration } from "./model.ts";
import type { Claim, Kind, Outcome, Row } from "./schemas/migration.ts";

export const hasTarget = (kind: Kind) => kind === "new" || kind === "existing" || kind === "elsewhere";

/** Neither an unnamed state nor a vendor's code. */
export const isOldCode = (row: Row) => !row.unnamed && !row.vendor;

export const oldCodes = (migration: Migration) => migration.rows.filter(isOldCode);

export const allDetails = (outcome: Outcome) => ({ ...outcome.details, ...outcome.optionalDetails });

/** The details that a program may branch on. */
export function routedDetails(catalog: Catalog, outcome: Outcome): [string, unknown][] {
  return Object.entries(outcome.details ?? {}).filter(([key]) => !catalog.envelope?.advisoryDetails.includes(key));
}

const routedKey = (catalog: Catalog, outcome: Outcome) => JSON.stringify(routedDetails(catalog, outcome).sort());

/** The old codes that reach `target`, by the routed details that they arrive with. */
function arrivalsAt(catalog: Catalog, target: Entry): Map<string, Set<string>> {
  const arrivals = new Map<string, Set<string>>();
  for (const { row, outcome } of target.absorbs.filter(({ row }) => isOldCode(row))) {
    const key = routedKey(catalog, outcome);
    arrivals.set(key, (arrivals.get(key) ?? new Set<string>()).add(row.code));
  }
  return arrivals;
}

/** Every row that leads to a target asks for its arrivals, and thousands may. */
const knownArrivals = new WeakMap<Entry, Map<string, Set<string>>>();
const mostNamed = 8;

/** The other old codes that reach this outcome's target with the same routed details: a few of them, and how many. */
export function mergedWith(catalog: Catalog, row: Row, outcome: Outcome): { some: string[]; count: number } {
  const target = catalog.entries.get(outcome.target ?? "");
  if (!target || row.vendor) return { some: [], count: 0 };
  const arrivals = knownArrivals.get(target) ?? arrivalsAt(catalog, target);
  knownArrivals.set(target, arrivals);
  const others = [...(arrivals.get(routedKey(catalog, outcome)) ?? [])].filter((code) => code !== row.code);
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
