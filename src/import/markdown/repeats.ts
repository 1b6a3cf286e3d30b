import { fold } from "../../text/spelling.ts";
import { escapeMarkdown } from "../../text/write-markdown.ts";
import type { FieldMap } from "../field-map.ts";
import { type Cell, cellOf, type Item, labelsOf, type Table } from "../table.ts";

/** A second heading for a code has a title of its own, which stays over what it explains. */
function withOwnTitle(item: Item, first: Item, fields: FieldMap): Cell[] {
  const [title, firstTitle] = [cellOf(item, "title"), cellOf(first, "title")];
  const isNews = firstTitle && !fold(firstTitle).includes(fold(title));
  const opening = isNews && item.cells.find(([label]) => fields.of(label).includes("why"));
  return item.cells.map((cell) => (cell === opening ? [cell[0], `### ${escapeMarkdown(title)}\n\n${cell[1]}`] : cell));
}

/**
 * Docs may tell of a code twice, as in a summary table and under its own heading. One that is told twice in the same
 * form is `repeated`, and may be two errors that share a number.
 */
export function withOneItemPerCode(table: Table, fields: FieldMap): { table: Table; repeated: string[] } {
  const byCode = Map.groupBy(table.items, (item) => cellOf(item, table.codeLabel));
  const items = [...byCode.values()].flatMap(([first, ...more]) =>
    first ? { ...first, cells: [...first.cells, ...more.flatMap((item) => withOwnTitle(item, first, fields))] } : [],
  );
  const isRepeated = (same: Item[]) =>
    same.length > 1 && new Set(same.map((item) => String(labelsOf([item])))).size < same.length;
  return {
    table: { ...table, items },
    repeated: [...byCode].flatMap(([code, same]) => (isRepeated(same) ? code : [])),
  };
}
