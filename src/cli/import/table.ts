import { parse } from "csv-parse/sync";
import { UserError } from "../../catalog/diagnostic.ts";
import { isFields } from "../../catalog/envelope.ts";
import type { Source } from "../../catalog/source.ts";

/** The column names that each field answers to without --map, in lower case and without punctuation. */
const synonyms = {
  code: ["code", "errorcode"],
  title: ["title"],
  why: ["why", "whyithappens"],
  suggestion: ["suggestion"],
  example: ["example"],
  group: ["group"],
  status: ["status", "httpstatus"],
  retry: ["retry", "retryable", "retriable"],
};

type Field = keyof typeof synonyms;
export type Row = Record<Field, string> & { number: number };

const fields = Object.keys(synonyms) as Field[];
const plain = (name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}#]/gu, "");

/** Which column names each field is read from, given --map pairs. A field mapped to nothing is not read. */
function columnNames(pairs: string[]): Record<Field, string[]> {
  const names = { ...synonyms };
  for (const pair of pairs.flatMap((text) => text.split(new RegExp(`,\\s*(?=(?:${fields.join("|")})=)`, "i")))) {
    const [, field = "", column = ""] = /^([^=]*)=(.*)$/.exec(pair) ?? [];
    if (!Object.hasOwn(names, plain(field))) {
      throw new UserError(`--map takes field=column, not "${pair}". The fields are ${fields.join(", ")}.`);
    }
    names[plain(field) as Field] = column ? [plain(column)] : [];
  }
  return names;
}

interface Grid {
  cells: string[][];
  /** The number that people know the first row by. */
  firstNumber: number;
}

function jsonGrid({ file, text }: Source): Grid {
  let data: unknown;
  try {
    // A number stays as it was typed: 1.10 is not 1.1.
    data = JSON.parse(
      text.replace(/"(?:[^"\\]+|\\.)*"|(-?\d[\d.eE+-]*)/g, (token, number) => (number ? `"${number}"` : token)),
    );
  } catch (error) {
    throw new UserError(`${file} is not valid JSON: ${(error as Error).message}. Correct it, and import it again.`, 1);
  }
  const lists = isFields(data) ? Object.values(data).filter(Array.isArray) : [];
  const keyed = (object: object) =>
    Object.entries(object).map(([key, value]) => ({ key, code: key, ...(isFields(value) ? value : { title: value }) }));
  const records: unknown[] = Array.isArray(data)
    ? data
    : lists.length === 1
      ? (lists[0] ?? [])
      : keyed(isFields(data) ? data : {});
  const stray = records.findIndex((record) => record !== null && !isFields(record));
  if (stray >= 0)
    throw new UserError(`${file}: item ${stray + 1} is not an object. Give a list of objects, one per code.`, 1);

  const objects = records.map(
    (record) => new Map(Object.entries(record ?? {}).map(([key, value]) => [key.toLowerCase(), value])),
  );
  const header = [...new Set(objects.flatMap((object) => [...object.keys()]))];
  const cell = (value: unknown) =>
    typeof value === "object" && value ? JSON.stringify(value, null, 2) : String(value ?? "");
  return {
    cells: [header, ...objects.map((object) => header.map((key) => cell(object.get(key)).replace(/\r\n?/g, "\n")))],
    firstNumber: 0,
  };
}

const headerWithin = 50;

/** The separator is the one under which an early row has the code column and the most others. */
function csvGrid({ file, text }: Source, isHeader: (cells: string[]) => boolean): Grid {
  const read = (delimiter: string, options = {}): string[][] =>
    parse(text, { delimiter, relax_column_count: true, relax_quotes: true, ltrim: true, ...options });
  const widths = [",", ";", "\t", "|"].map((delimiter) => {
    const top = read(delimiter, { to: headerWithin, skip_records_with_error: true });
    const header = top.find(isHeader);
    return { delimiter, width: header ? 1000 + header.length : (top[0]?.length ?? 0) };
  });
  try {
    return { cells: read(widths.sort((a, b) => b.width - a.width)[0]?.delimiter ?? ","), firstNumber: 1 };
  } catch (error) {
    throw new UserError(
      `${file} is not valid CSV: ${(error as Error).message}. Close the quote, or save it again from a spreadsheet.`,
      1,
    );
  }
}

/** The rows of a CSV or JSON table, numbered as a spreadsheet would, and the columns that were not used. */
export function readTable(source: Source, pairs: string[]): { rows: Row[]; unused: string[] } {
  const names = columnNames(pairs);
  const has = (cells: string[], field: Field) => cells.some((cell) => names[field].includes(plain(cell)));
  const isHeader = (cells: string[]) => has(cells, "code") && has(cells, "title");
  const isJson = /\.json$/i.test(source.file) || (!/\.[ct]sv$/i.test(source.file) && /^\s*[[{]/.test(source.text));
  const { cells, firstNumber } = isJson ? jsonGrid(source) : csvGrid(source, isHeader);

  const top = cells.slice(0, headerWithin);
  const start = top.findIndex(isHeader);
  const header =
    top[start] ??
    top.reduce((widest, row) => (row.filter(Boolean).length > widest.filter(Boolean).length ? row : widest), []);
  const missing = fields.find(
    (field) =>
      (/code|title/.test(field) || (names[field].length && names[field] !== synonyms[field])) && !has(header, field),
  );
  if (missing) {
    const found =
      header
        .filter(Boolean)
        .slice(0, 20)
        .map((name) => `"${name.slice(0, 40)}"`)
        .join(", ") || "none";
    throw new UserError(
      `${source.file} has no column for ${missing}. Its columns: ${found}. Name the right one with --map "${missing}=<column>".`,
      1,
    );
  }
  const columns = fields.map((field) => {
    const [column = -1, twin] = header.flatMap((name, index) => (names[field].includes(plain(name)) ? index : []));
    if (twin !== undefined)
      throw new UserError(`${source.file} has two columns for ${field}. Rename one, or choose with --map.`, 1);
    return column;
  });

  const rows = cells.flatMap((row, index) => {
    const number = index + firstNumber;
    if (index <= start || isHeader(row) || !row.some((cell) => cell.trim())) return [];
    if (row.slice(header.length).some((cell) => cell.trim())) {
      throw new UserError(
        `${source.file}: row ${number} has more cells than the header. Put quotes around text that holds the separator.`,
        1,
      );
    }
    const values = fields.map((field, place) => {
      const value = row[columns[place] ?? -1] ?? "";
      return [field, field === "example" ? value.replace(/^\s*\n/, "").trimEnd() : value.trim()];
    });
    return [{ ...Object.fromEntries(values), number } as Row];
  });
  return { rows, unused: header.filter((name, index) => name.trim() && name !== "key" && !columns.includes(index)) };
}
