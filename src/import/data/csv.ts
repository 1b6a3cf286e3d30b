import { parse } from "csv-parse/sync";
import { UserError } from "../../diagnostics/user-error.ts";
import type { TextFile } from "../../store/read-text.ts";
import { counted } from "../../text/counted.ts";
import { codeColumn, isIdLabel, noCodeColumn } from "../code-column.ts";
import { type Cell, cellOf, type FoundTable, type Item, type ReadContext } from "../table.ts";

/** How many rows of titles and notes may stand above the header. */
const headerWithin = 50;

type IsHeader = (cells: string[]) => boolean;

const read = (text: string, delimiter: string, options = {}): string[][] =>
  parse(text, { delimiter, relax_column_count: true, relax_quotes: true, ltrim: true, ...options });

/** The separator is the one under which an early row is a header, with the most columns. */
function delimiterOf(text: string, isHeader: IsHeader): string {
  const widths = [",", ";", "\t", "|"].map((delimiter) => {
    const top = read(text, delimiter, { to: headerWithin, skip_records_with_error: true });
    const header = top.find(isHeader);
    return { delimiter, width: header ? 1000 + header.length : (top[0]?.length ?? 0) };
  });
  return widths.sort((a, b) => b.width - a.width)[0]?.delimiter ?? ",";
}

function recordsOf({ file, text }: TextFile, delimiter: string): string[][] {
  let where = "";
  try {
    const records = read(text, delimiter);
    // Stray quotes are let through, but one that was never closed leaves a cell that has swallowed the next rows.
    const suspect = records.findIndex((row) => row.some((cell) => cell.startsWith('"') && cell.includes("\n")));
    where = ` from row ${suspect + 1} on`;
    return suspect < 0 ? records : read(text, delimiter, { relax_quotes: false });
  } catch (error) {
    const fix = "Close the quote, or save it again from a spreadsheet.";
    throw new UserError(`${file} is not valid CSV${where}: ${(error as Error).message}. ${fix}`, 1);
  }
}

export function readCsv(source: TextFile, context: ReadContext): FoundTable {
  const { file } = source;
  const { fields } = context;
  const namesCodes = (label: string) =>
    fields.of(label).includes("code") || (!fields.mapped.has("code") && isIdLabel(label));
  const isHeader: IsHeader = (cells) =>
    cells.some(namesCodes) && cells.filter((cell) => fields.of(cell).length || isIdLabel(cell)).length > 1;
  const records = recordsOf(source, delimiterOf(source.text, isHeader));
  const top = records.slice(0, headerWithin);
  const widest = top.toSorted((a, b) => b.filter(Boolean).length - a.filter(Boolean).length)[0] ?? [];
  const header = top.find(isHeader) ?? widest;
  const labels = header.map((label) => label.trim());
  const twice = labels.find(
    (label, place) => label && labels.findIndex((other) => fields.sameLabel(label, other)) < place,
  );
  if (twice && fields.of(twice).length)
    throw new UserError(`${file} has two columns called "${twice}". Rename one.`, 1);

  const start = records.indexOf(header);
  let line = 1;
  const items = records.flatMap((record, place): Item[] => {
    const [at, number] = [{ file, line }, place + 1];
    line += record.join("").split("\n").length;
    if (place <= start || record.join() === header.join() || !record.some((cell) => cell.trim())) return [];
    if (record.slice(header.length).some((cell) => cell.trim())) {
      if (!isHeader(header)) throw noCodeColumn(file, labels);
      const fix = "Put quotes around text that holds the separator.";
      throw new UserError(`${file}: row ${number} has more cells than the header. ${fix}`, 1);
    }
    return [
      { at, number, cells: labels.flatMap((label, column): Cell[] => (label ? [[label, record[column] ?? ""]] : [])) },
    ];
  });
  if (!items.length) throw new UserError(`${file} has no rows below its header, so nothing was imported.`, 1);
  const codeLabel = codeColumn(items, context, file);
  if (!codeLabel) throw noCodeColumn(file, labels);
  const total = items.slice(-1).find((item) => /^((grand |sub)?totals?|sum):?$/i.test(cellOf(item, codeLabel)));
  const rows = items.filter((item) => item !== total);
  const skipped = total ? [`Left out, as a total: row ${total.number}.`] : [];
  return { table: { names: [], items: rows, codeLabel }, from: counted(rows.length, "row"), skipped };
}
