import type { Catalog, Disposition, Entry, Migration } from "./model.ts";
import type { Claim, Kind, Outcome, Row } from "./schemas/migration.ts";

export const hasTarget = (kind: Kind) => kind === "new" || kind === "existing" || kind === "elsewhere";

/** Neither an unnamed state nor a vendor's code. */
export const isOldCode = (row: Row) => !row.unnamed && !row.vendor;

export type RowType = "code" | "unnamed" | "vendor";

export const rowType = ({ unnamed, vendor }: Pick<Row, "unnamed" | "vendor">): RowType =>
  unnamed ? "unnamed" : vendor ? "vendor" : "code";

export const oldCodes = (migration: Migration) => migration.rows.filter(isOldCode);

export const groupsOf = ({ group, alsoIn = [] }: Row) => [...new Set(group ? [group, ...alsoIn] : alsoIn)];

/** The code that an outcome leads to, unless that name has since been given to another error. */
export function targetOf({ entries, retiredLater }: Catalog, outcome: Outcome): Entry | undefined {
  const entry = entries.get(outcome.target ?? "");
  return entry?.formerly && retiredLater.has(outcome) ? undefined : entry;
}

/** Whether the row comes to `target` in every case. A lone outcome with a condition leaves the other cases open. */
export const alwaysBecomes = ({ outcomes }: Row, target: string | undefined) =>
  outcomes.every((outcome) => target && outcome.target === target && (outcomes.length > 1 || !outcome.when));

/** A row that leads to some code, with those of its outcomes that do. */
export interface Source extends Disposition {
  outcomes: Outcome[];
  /** When it leads there; nothing if it always does. */
  conditions: string[];
}

export function sourcesOf(arrivals: Entry["absorbs"]): Source[] {
  const sources = new Map<Row, Source>();
  for (const { migration, row, outcome } of arrivals) {
    const source = sources.get(row) ?? { migration, row, outcomes: [], conditions: [] };
    source.outcomes.push(outcome);
    if (outcome.when && !alwaysBecomes(row, outcome.target)) source.conditions.push(outcome.when);
    sources.set(row, source);
  }
  return [...sources.values()];
}

/** The rows that lead to a code, parted into other names and its own. */
export function ancestryOf({ code, absorbs }: Entry): { oldNames: Source[]; kept: Source[] } {
  const sources = sourcesOf(absorbs);
  const isOwn = ({ row }: Source) => row.code === code && !row.unnamed;
  return { oldNames: sources.filter((source) => !isOwn(source)), kept: sources.filter(isOwn) };
}

export const allDetails = (outcome: Outcome) => ({ ...outcome.details, ...outcome.optionalDetails });

/** The details that a program may branch on. */
export function routedDetails(catalog: Catalog, outcome: Outcome): [string, unknown][] {
  return Object.entries(outcome.details ?? {}).filter(([key]) => !catalog.envelope?.advisoryDetails.includes(key));
}

const routedKey = (catalog: Catalog, outcome: Outcome) => JSON.stringify(routedDetails(catalog, outcome).sort());

/** The old codes and unnamed states that reach `target`, by the routed details that they arrive with. */
function arrivalsAt(catalog: Catalog, target: Entry): Map<string, Set<Row>> {
  const arrivals = new Map<string, Set<Row>>();
  for (const { row, outcome } of target.absorbs.filter(({ row }) => !row.vendor)) {
    const key = routedKey(catalog, outcome);
    arrivals.set(key, (arrivals.get(key) ?? new Set<Row>()).add(row));
  }
  return arrivals;
}

/** Every row that leads to a target asks for its arrivals, and thousands may. */
const knownArrivals = new WeakMap<Entry, Map<string, Set<Row>>>();
const mostNamed = 8;

/** The other rows that reach this outcome's target with the same routed details: a few of them, and how many. */
export function mergedWith(catalog: Catalog, row: Row, outcome: Outcome): { some: Row[]; count: number } {
  const target = targetOf(catalog, outcome);
  if (!target || row.vendor) return { some: [], count: 0 };
  const arrivals = knownArrivals.get(target) ?? arrivalsAt(catalog, target);
  knownArrivals.set(target, arrivals);
  const others = [...(arrivals.get(routedKey(catalog, outcome)) ?? [])].filter((other) => other !== row);
  return { some: others.slice(0, mostNamed), count: others.length };
}

export function countClaim(migration: Migration, { count, claimed, approximate }: Claim) {
  const { groups, kind, without, target } = count;
  const rows = oldCodes(migration).filter(
    (row) =>
      (!groups || groupsOf(row).some((group) => groups.includes(group))) &&
      !row.outcomes.some((outcome) => outcome.kind === without) &&
      row.outcomes.some((outcome) => (!kind || outcome.kind === kind) && (!target || outcome.target === target)),
  );
  const found = count.of === "adds" ? migration.adds.length : rows.length;
  return { found, holds: Math.abs(found - claimed) <= (approximate ? claimed / 10 : 0) };
}
