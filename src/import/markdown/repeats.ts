import { UserError } from "../../diagnostics/user-error.ts";
import { counted, some } from "../../text/counted.ts";
import { groupBy } from "../../text/group-by.ts";
import { fold } from "../../text/spelling.ts";
import { escapeMarkdown } from "../../text/write-markdown.ts";
import { isStatus } from "../cell-values.ts";
import { isIdLabel } from "../code-column.ts";
import type { FieldMap } from "../field-map.ts";
import { type Cell, cellOf, headingLabel, type Item, labelsOf, type Table } from "../table.ts";

/** A second heading for a code has a title of its own, which stays over what it explains. */
function withOwnTitle(item: Item, first: Item, fields: FieldMap): Cell[] {
  const [title, firstTitle] = [cellOf(item, "title"), cellOf(first, "title")];
  const isNews = firstTitle && !fold(firstTitle).includes(fold(title));
  const opening = isNews && item.cells.find(([label]) => fields.of(label).includes("why"));
  return item.cells.map((cell) => (cell === opening ? [cell[0], `### ${escapeMarkdown(title)}\n\n${cell[1]}`] : cell));
}

/** Under a heading such as "Troubleshooting", what is said of a code that is explained elsewhere is its remedy. */
function asRemedy(item: Item, same: Item[], fields: FieldMap): Item {
  const isAdvice = (each: Item) => fields.of(cellOf(each, headingLabel)).includes("suggestion");
  const isPlain = !item.cells.some(([label]) => fields.of(label).includes("suggestion"));
  return isAdvice(item) && isPlain && !same.every(isAdvice)
    ? {
        ...item,
        cells: item.cells.map(([label, text]) => [label === "text" ? cellOf(item, headingLabel) : label, text]),
      }
    : item;
}

/** Parts of a program that each number their own errors give one number to several, under different names. */
function assertOneErrorEach(repeats: [string, Item[]][]): void {
  const nameOf = ({ cells }: Item) =>
    cells.find(([label]) => label !== "code" && (label === "title" || isIdLabel(label)));
  const differ = (values: string[]) => new Set(values.map(fold)).size > 1;
  const shared = repeats.filter(
    ([code, same]) =>
      /\d$/.test(code) &&
      !isStatus(code) &&
      differ(same.map((item) => item.at.file + cellOf(item, headingLabel))) &&
      differ(same.map((item) => nameOf(item)?.[1] ?? (code.length < 3 ? String(item.at.line) : ""))),
  );
  const [[code, same = []] = []] = shared;
  if (shared.length < 2) return;
  const places = same.map((item) => `under "${cellOf(item, headingLabel)}" (${item.at.file}:${item.at.line})`);
  const fix = 'Import each part into a catalog of its own: give one file and, for a part of it, --name "<heading>".';
  throw new UserError(
    `${counted(shared.length, "code")} each stand for several errors, so nothing was imported: ${code} is ${some(places, 3)}. ${fix}`,
    1,
  );
}

/**
 * Docs may tell of a code twice, as in a summary table and under its own heading. One that is told twice in the same
 * form is `repeated`, and may be two errors that share a number.
 */
export function withOneItemPerCode(table: Table, fields: FieldMap): { table: Table; repeated: string[] } {
  const byCode = groupBy(table.items, (item) => cellOf(item, table.codeLabel));
  const items = [...byCode.values()].flatMap((same) => {
    const [first, ...more] = same.length > 1 ? same.map((item) => asRemedy(item, same, fields)) : same;
    return first
      ? { ...first, cells: [...first.cells, ...more.flatMap((item) => withOwnTitle(item, first, fields))] }
      : [];
  });
  const repeats = [...byCode].filter(
    ([, same]) => same.length > 1 && new Set(same.map((item) => String(labelsOf([item])))).size < same.length,
  );
  assertOneErrorEach(repeats);
  return { table: { ...table, items }, repeated: repeats.map(([code]) => code) };
}
