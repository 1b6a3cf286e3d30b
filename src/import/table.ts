import { UserError } from "../diagnostics/user-error.ts";
import type { TextFile } from "../store/read-text.ts";
import { csvCells, headerWithin } from "./csv.ts";
import { jsonCells } from "./json.ts";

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
export type TableRow = Record<Field, string> & { number: number };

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

/** The rows of a CSV or JSON table, numbered as a spreadsheet would, and the columns that were not used. */
export function readTable(source: TextFile, pairs: string[]): { rows: TableRow[]; unused: string[] } {
  const names = columnNames(pairs);
  const has = (cells: string[], field: Field) => cells.some((cell) => names[field].includes(plain(cell)));
  const isHeader = (cells: string[]) => has(cells, "code") && has(cells, "title");
  const isJson = /\.json$/i.test(source.file) || (!/\.[ct]sv$/i.test(source.file) && /^\s*[[{]/.test(source.text));
  const cells = isJson ? jsonCells(source) : csvCells(source, isHeader);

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
    const number = isJson ? index : index + 1;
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
    return [{ ...Object.fromEntries(values), number } as TableRow];
  });
  return { rows, unused: header.filter((name, index) => name.trim() && name !== "key" && !columns.includes(index)) };
}
