import { totalsWords } from "../../../wording/totals-words.ts";
import { define, part } from "../dom.ts";
import { followFilter } from "../filter.ts";
import { type Filter, partTest, type TableRow } from "../match-rows.ts";
import { translate } from "../page-language.ts";
import { filterValues } from "../rows.ts";
import type { MapContext, MapRow } from "./map-rows.ts";
import { mapTotals } from "./map-totals.ts";
import { nodeOf } from "./markup-tree.ts";
import { followingTiles } from "./tiles.ts";

/** The rows that pass, each with only its outcomes that do. */
function passing(rows: TableRow[], filter: Filter): MapRow[] {
  const passes = partTest(filter);
  return rows
    .map(({ element: row, parts }) => ({
      code: row.id,
      type: filterValues(row, "type").join(),
      families: filterValues(row, "family"),
      outcomes: parts.filter(passes).map(({ element }) => ({
        kind: filterValues(element, "kind").join(),
        target: filterValues(element, "target")[0],
      })),
    }))
    .filter(({ outcomes }) => outcomes.length);
}

function filterReverseView(table: HTMLElement, rows: MapRow[]): void {
  const outcomes = new Map(rows.map(({ code, outcomes }) => [code, outcomes]));
  for (const row of table.querySelectorAll("tbody tr")) {
    for (const source of row.querySelectorAll<HTMLElement>("[data-row]")) {
      source.hidden = !outcomes.get(source.dataset.row ?? "")?.some(({ target }) => row.id === `onto-${target}`);
    }
    row.toggleAttribute("data-off", !row.querySelector("[data-row]:not([hidden])"));
  }
  part(document, "[data-no-targets]").hidden = Boolean(table.querySelector("tbody tr:not([data-off])"));
}

/** Keeps the map's other views in step with its table. */
define("errdex-map-views", (totals) => {
  const context: MapContext = JSON.parse(totals.dataset.context ?? "");
  const updateTiles = followingTiles(document.body);
  const reverse = document.querySelector<HTMLElement>(".errdex-reverse");
  followFilter(totals, (filter, all) => {
    const rows = passing(all, filter);
    updateTiles(filter, all);
    const tree = mapTotals(rows, { ...context, filter: Object.fromEntries(filter) }, translate(totalsWords));
    totals.replaceChildren(nodeOf(tree));
    if (reverse) filterReverseView(reverse, rows);
  });
});
