import type { Table as TableNode } from "mdast";
import { groupBy } from "../../text/group-by.ts";
import { fence } from "../../text/write-markdown.ts";
import { isStatusColumn, plainText } from "../cell-values.ts";
import { codeColumn } from "../code-column.ts";
import type { FieldMap } from "../field-map.ts";
import { isTelling, shapeOf, speaksOfErrors } from "../shapes.ts";
import { type Cell, cellOf, headingLabel, type Item, labelsOf, type ReadContext, valuesOf } from "../table.ts";
import { cellsInRow } from "./body.ts";
import { type MarkdownFile, placeOf } from "./document.ts";
import { ancestorsOf, groupOf, type Loose, type Part } from "./headings.ts";
import { codeIn, type Named, namedCells } from "./named-code.ts";

function rowsOf(document: MarkdownFile, table: TableNode): Item[] {
  const [header = [], ...rows] = table.children.map((row) => cellsInRow(document.text, row));
  return rows.map((row, place) => ({
    at: placeOf(document, table.children[place + 1] ?? table),
    cells: header.map((label, column): Cell => [plainText(label), row[column] ?? ""]),
  }));
}

/** The start of "ErrorCode.NOT_FOUND" is the program's own affair. */
const enumName = /^(?:\w*Codes?\.|\w*(?:Codes?|Error|Kind)::)(?=[A-Za-z]\w+$)/;

/** "`A`", "`A` (400)" or "`A`, `B`". A phrase has none. */
function codesInCell(cell: string, known: ReadonlySet<string>): Named[] {
  const words = plainText(cell)
    .replace(/(?<![_.*-]) ?[*†]+$/, "")
    .replace(enumName, "");
  const several = words.split(/, | \/ | or /);
  const names = several.every((name) => isTelling(shapeOf(name))) ? several : [words];
  return names.flatMap((name) =>
    shapeOf(name) || known.has(name)
      ? { code: name, isMarked: true }
      : (codeIn(name, cell.match(/(?<=^`)[^`]+/g) ?? [], known) ?? []),
  );
}

function besideCode([label, text]: Cell, fields: FieldMap, isStatus: (label: string) => boolean): Cell {
  const [field] = fields.of(label);
  // Beside the names, a column called "Code" holds their statuses or their numbers.
  if (field === "code") return [isStatus(label) ? "status" : "alias", text];
  if (field === "title") return [label, plainText(text)];
  return field === "example" && /^`[^`]+`$/.test(text) ? [label, fence("text", text.slice(1, -1))] : [label, text];
}

function itemsOf(
  rows: Item[],
  codeLabel: string,
  above: Part | undefined,
  { fields, known }: ReadContext,
  isStatus: (label: string) => boolean,
): Item[] {
  let group = groupOf(above);
  return rows.flatMap((row) => {
    const [cell, others] = [cellOf(row, codeLabel), row.cells.filter(([label]) => label !== codeLabel)];
    const codes = codesInCell(cell, known);
    const isDivider = cell && !others.some(([, text]) => text) && (/^\*\*[^`]*$/.test(cell) || !codes.length);
    if (isDivider) group = [[headingLabel, plainText(cell)]];
    const cells = [...others.map((other) => besideCode(other, fields, isStatus)), ...group];
    return isDivider ? [] : codes.map((named) => ({ ...row, cells: [...namedCells(named), ...cells] }));
  });
}

/** A table of codes. Its `header` tells it from tables of other things. */
export interface CodeTable extends Loose {
  header: string;
  items: Item[];
  /** The rows that say something, but of no one code. */
  nameless: Item[];
}

/** The codes in each table that has any. Tables with the same header are judged together, as the one that they are. */
export function codeTables(document: MarkdownFile, loose: Loose[], context: ReadContext): CodeTable[] {
  const tables = loose.flatMap(({ block, above }) => {
    const rows = block.type === "table" ? rowsOf(document, block) : [];
    return rows.length ? [{ block, above, rows, header: labelsOf(rows).join("|") }] : [];
  });
  const asWords = ({ cells, at }: Item): Item => ({
    at,
    cells: cells.map(([label, text]) => [
      label,
      plainText(text)
        .replace(/ [(–—-].*/, "")
        .replace(enumName, ""),
    ]),
  });
  const byHeader = [...groupBy(tables, ({ header }) => header)];
  const alike = new Map(byHeader.map(([header, same]) => [header, same.flatMap(({ rows }) => rows.map(asWords))]));
  const codeLabels = new Map<string, string | undefined>();

  return tables.flatMap(({ block, above, rows, header }) => {
    const all = alike.get(header) ?? [];
    const subject = [document.file, ...ancestorsOf(above).map(({ words }) => words)].join(" ");
    if (!codeLabels.has(header)) codeLabels.set(header, codeColumn(all, context, subject));
    const codeLabel = codeLabels.get(header) ?? "";
    // Options and variables are spelled as codes are, so a table of names needs a heading of its own that says which.
    const isOnlyNames =
      /^(name|key|id|constant|value)$/i.test(codeLabel) &&
      !context.fields.mapped.has("code") &&
      !/code|error/i.test(header);
    if (!codeLabel || !speaksOfErrors(isOnlyNames ? (above?.words ?? subject) : `${header} ${subject}`)) return [];
    const statusLabels = labelsOf(rows).filter(
      (label) => context.fields.of(label).includes("code") && isStatusColumn(valuesOf(all, label)),
    );
    const items = itemsOf(rows, codeLabel, above, context, (label) => statusLabels.includes(label));
    const named = new Set(items.map(({ at }) => at));
    const nameless = rows.filter(({ at, cells }) => !named.has(at) && cells.filter(([, text]) => text).length > 1);
    return items.length ? [{ block, above, header, items, nameless }] : [];
  });
}
