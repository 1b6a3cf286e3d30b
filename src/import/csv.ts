import { parse } from "csv-parse/sync";
import { UserError } from "../diagnostics/user-error.ts";
import type { TextFile } from "../store/read-text.ts";

/** How many rows of titles and notes may stand above the header. */
export const headerWithin = 50;

/** The separator is the one under which an early row is a header, with the most columns. */
export function csvCells({ file, text }: TextFile, isHeader: (cells: string[]) => boolean): string[][] {
  const read = (delimiter: string, options = {}): string[][] =>
    parse(text, { delimiter, relax_column_count: true, relax_quotes: true, ltrim: true, ...options });
  const widths = [",", ";", "\t", "|"].map((delimiter) => {
    const top = read(delimiter, { to: headerWithin, skip_records_with_error: true });
    const header = top.find(isHeader);
    return { delimiter, width: header ? 1000 + header.length : (top[0]?.length ?? 0) };
  });
  const delimiter = widths.sort((a, b) => b.width - a.width)[0]?.delimiter ?? ",";
  let where = "";
  try {
    const cells = read(delimiter);
    // Stray quotes are let through, but one that was never closed leaves a cell that has swallowed the next rows.
    const suspect = cells.findIndex((row) => row.some((cell) => cell.startsWith('"') && cell.includes("\n")));
    where = ` from row ${suspect + 1} on`;
    return suspect < 0 ? cells : read(delimiter, { relax_quotes: false });
  } catch (error) {
    const fix = "Close the quote, or save it again from a spreadsheet.";
    throw new UserError(`${file} is not valid CSV${where}: ${(error as Error).message}. ${fix}`, 1);
  }
}
