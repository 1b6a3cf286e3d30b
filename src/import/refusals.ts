import type { Catalog } from "../catalog/model.ts";
import { codeName } from "../catalog/schemas/fields.ts";
import { type Diagnostic, problem } from "../diagnostics/diagnostic.ts";
import { limits } from "../text/limits.ts";
import { fits } from "../text/linear-regexp.ts";
import { isFlag, isStatus } from "./cells.ts";
import type { TableRow } from "./table.ts";

/** What the row has, and the fix. */
type Fault = [has: string, fix: string];

function codeFault(
  code: string,
  first: TableRow | undefined,
  twin: string | undefined,
  catalog?: Catalog,
): Fault | undefined {
  if (!code) return ["no code", "Give it one, or delete the row."];
  const unsafe = codeName.safeParse(code).error?.issues[0]?.message;
  const which = `the code ${unsafe ? `"${code.slice(0, 130)}"` : code}, which`;
  if (unsafe) return [`${which} ${unsafe}`, "Rename it."];
  const spelling = first?.code === code ? "" : ` (as ${first?.code})`;
  if (first) return [`${which} row ${first.number} has too${spelling}`, "Keep one of them."];
  if (twin && twin !== code) return [`${which} differs only by case from the catalog's ${twin}`, "Spell it the same."];
  if (!catalog || fits(catalog.pattern, code)) return undefined;
  return [`${which} does not fit the pattern ${catalog.pattern}`, `Correct it, or widen it in ${catalog.origin.file}.`];
}

function* cellFaults({ title, group, status, retry, why, suggestion, example }: TableRow): Generator<Fault> {
  const skip = (field: string) => `skip the column with --map ${field}=`;
  if (!isStatus(status)) yield [`the status "${status}"`, `Give one HTTP status, such as 404, or ${skip("status")}`];
  if (!isFlag(retry)) yield [`"${retry}" for retry`, `Write yes or no, or ${skip("retry")}`];
  if (Math.max(title.length, group.length) > limits.textLength) {
    yield [`a title or group of over ${limits.textLength} characters`, "Shorten it."];
  }
  // The page needs a little room for its headings and escapes.
  const tooLong = Buffer.byteLength(why + suggestion + example) > limits.fileBytes * 0.9;
  if (tooLong) yield ["more text than a page may", "Shorten it."];
}

/** Everything that stops a table from being imported. */
export function refusalsOf(file: string, rows: TableRow[], catalog: Catalog | undefined): Diagnostic[] {
  const seen = new Map<string, TableRow>();
  const existing = new Map([...(catalog?.entries.keys() ?? [])].map((code) => [code.toLowerCase(), code]));
  return rows.flatMap((row) => {
    const key = row.code.toLowerCase();
    const faults = [codeFault(row.code, seen.get(key), existing.get(key), catalog), ...cellFaults(row)];
    if (!seen.has(key)) seen.set(key, row);
    return faults
      .filter((fault) => fault !== undefined)
      .map(([has, fix]) => problem({ file, line: row.number }, "import", `Row ${row.number} has ${has}.`, fix));
  });
}
