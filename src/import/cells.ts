import { stripVTControlCharacters } from "node:util";
import type { Catalog } from "../catalog/model.ts";
import { oneLine } from "../text/lines.ts";
import type { TableRow } from "./table.ts";

const truths = /^(true|yes|y|1|x|✓|retryable|retriable|on)$/i;
const falsehoods = /^(false|no|n|0|not retryable|non-?retr[yi]able|off)$/i;
const blank = /^(|-|–|—|n\/?a|null|none|unknown)$/i;

export const isStatus = (cell: string) => blank.test(cell) || /^[1-5]\d\d(\.0+| \D*)?$/.test(cell);
export const isFlag = (cell: string) => [blank, truths, falsehoods].some((words) => words.test(cell));

/** Gives each row the catalog's id for its group, or the table's first spelling of it: "Data" and "DATA" are one. */
export function withGroupIds(rows: TableRow[], catalog: Catalog | undefined): TableRow[] {
  const key = (name: string) => oneLine(name).normalize("NFKC").toLowerCase().replace(/\.$/, "");
  const ids = new Map(
    catalog?.groups.flatMap(({ id, title }) => [
      [key(title), id],
      [key(id), id],
    ]),
  );
  return rows.map((row) => {
    if (!ids.has(key(row.group))) ids.set(key(row.group), oneLine(row.group));
    return { ...row, group: ids.get(key(row.group)) ?? "" };
  });
}

export function factsOf({ code, title, group, status, retry }: TableRow) {
  return {
    code,
    title: oneLine(stripVTControlCharacters(title)) || "TODO",
    group: group || undefined,
    httpStatus: blank.test(status) ? undefined : Number.parseInt(status, 10),
    retryable: blank.test(retry) ? undefined : truths.test(retry),
  };
}
