import type { Migration } from "../../../catalog/model.ts";
import { groupsOf, isOldCode, rowType } from "../../../catalog/outcomes.ts";
import type { Kind } from "../../../catalog/schemas/migration.ts";
import { kindLabels } from "../../../wording/fates.ts";
import type { Translate } from "../../../wording/phrases.ts";
import type { MapContext, MapRow } from "../../browser/map/map-rows.ts";

export const mapRows = ({ rows }: Migration): MapRow[] =>
  rows.map((row) => ({ code: row.code, type: rowType(row), families: groupsOf(row), outcomes: row.outcomes }));

export const kindsIn = ({ rows }: Migration) =>
  (Object.keys(kindLabels) as Kind[]).filter((kind) =>
    rows.some(({ outcomes }) => outcomes.some((one) => one.kind === kind)),
  );

export const typesIn = ({ rows }: Migration) => [...new Set(rows.map(rowType))].sort();

export function mapContext(migration: Migration, translate: Translate): MapContext {
  const { from, to, groups, rows } = migration;
  return {
    from,
    to,
    families: groups.map(({ id, title }) => [id, title]),
    kinds: kindsIn(migration).map((kind) => [kind, translate(kindLabels)[kind]]),
    hasOthers: !rows.every(isOldCode),
    filter: {},
  };
}
