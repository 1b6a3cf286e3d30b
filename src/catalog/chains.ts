import { type Catalog, type Disposition, keepsName, type Migration } from "./model.ts";
import type { Outcome } from "./schemas/migration.ts";

const byId = new Intl.Collator("en", { numeric: true }).compare;

/** By their versions where one starts from the other, and else by the names of their files. */
function isAfter(later: Migration, earlier: Migration): boolean {
  if (later === earlier || later.to === earlier.from) return false;
  return later.from === earlier.to || byId(later.id, earlier.id) > 0;
}

export function laterRetirements(dispositions: Disposition[], registered: Set<string>): Catalog["retiredLater"] {
  const retirements = new Map(
    dispositions.filter(({ row }) => !row.unnamed && !keepsName(row)).map((one) => [one.row.code, one]),
  );
  const later = new Map<Outcome, Disposition>();
  for (const { migration, row } of dispositions) {
    for (const outcome of row.outcomes) {
      const next = retirements.get(outcome.target ?? "");
      // A target that is both retired and registered was reused, and the order says which meaning the row had in mind.
      if (next && (!registered.has(next.row.code) || isAfter(next.migration, migration))) later.set(outcome, next);
    }
  }
  return later;
}

/** The registered codes that these outcomes come to in the end. */
export function chainEnds(retiredLater: Catalog["retiredLater"], outcomes: Outcome[]): string[] {
  const reached = new Set(outcomes);
  for (const outcome of reached) for (const next of retiredLater.get(outcome)?.row.outcomes ?? []) reached.add(next);
  return [...new Set([...reached].flatMap((outcome) => (retiredLater.has(outcome) ? [] : (outcome.target ?? []))))];
}
