import type { Migration } from "../../../catalog/model.ts";
import { groupsOf, isOldCode, type RowType, rowType } from "../../../catalog/outcomes.ts";
import type { Kind, Row } from "../../../catalog/schemas/migration.ts";
import { kindLabels } from "../../../wording/fates.ts";

/** The map's filters, by their names in its address. */
export type MapFilter = { family?: string; kind?: Kind; target?: string; type?: RowType };

const passes = (row: Row, { family, kind, target, type }: MapFilter) =>
  rowType(row) === type &&
  (!family || groupsOf(row).includes(family)) &&
  row.outcomes.some((outcome) => (!kind || outcome.kind === kind) && (!target || outcome.target === target));

/** A number on the map, and the link that opens just those rows. It counts old codes unless it names another type. */
export function tally({ rows }: Migration, filter: MapFilter): { count: number; href: string } {
  const typed: MapFilter = { ...filter, type: filter.type ?? "code" };
  const query = new URLSearchParams(rows.every(isOldCode) ? filter : typed);
  return { count: rows.filter((row) => passes(row, typed)).length, href: `?${query}#dispositions` };
}

export const kindsIn = ({ rows }: Migration) =>
  (Object.keys(kindLabels) as Kind[]).filter((kind) =>
    rows.some(({ outcomes }) => outcomes.some((one) => one.kind === kind)),
  );

export const typesIn = ({ rows }: Migration) => [...new Set(rows.map(rowType))].sort();
