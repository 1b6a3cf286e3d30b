import type { Catalog } from "../../catalog/model.ts";
import { codeName } from "../../catalog/schemas/fields.ts";
import { type Diagnostic, problem } from "../../diagnostics/diagnostic.ts";
import { limits } from "../../text/limits.ts";
import { fits } from "../../text/linear-regexp.ts";
import { capitalised } from "../../text/words.ts";
import type { CodeRow } from "../code-rows.ts";

/** What the row has, and the fix. */
type Fault = [has: string, fix: string];

const nameOfRow = ({ number, at }: CodeRow) => (number ? `row ${number}` : `line ${at.line}`);

function codeFault({ code }: CodeRow, first: CodeRow | undefined, catalog: Catalog | undefined): Fault | undefined {
  if (!code) return ["no code", "Give it one, or delete the row."];
  const unfit = codeName.safeParse(code).error?.issues[0]?.message;
  if (unfit)
    return [
      `the code "${code.slice(0, 130)}", which ${unfit}`,
      "Correct it, or name another column with --map code=<column>.",
    ];
  if (first) return [`the code ${code}, which ${nameOfRow(first)} has too`, "Keep one of them."];
  if (!catalog || fits(catalog.pattern, code) || catalog.aliased.has(code)) return undefined;
  return [
    `the code ${code}, which does not fit the pattern ${catalog.pattern}`,
    `Correct it, or widen it in ${catalog.origin.file}.`,
  ];
}

function* sizeFaults({ title = "", group = "", since = "", why, suggestion, example }: CodeRow): Generator<Fault> {
  if (Math.max(title.length, group.length, since.length) > limits.textLength) {
    yield [`a title, group or version of over ${limits.textLength} characters`, "Shorten it."];
  }
  // The page needs a little room for its headings and escapes.
  if (Buffer.byteLength(why + suggestion + example) > limits.fileBytes * 0.9)
    yield ["more text than a page may", "Shorten it."];
}

/** Everything that stops rows from being merged. With a `catalog`, each code must fit its pattern. */
export function refusalsOf(rows: CodeRow[], catalog: Catalog | undefined): Diagnostic[] {
  const seen = new Map<string, CodeRow>();
  return rows.flatMap((row) => {
    const faults = [codeFault(row, seen.get(row.code), catalog), ...sizeFaults(row)];
    if (!seen.has(row.code)) seen.set(row.code, row);
    return faults.flatMap((fault) =>
      fault ? problem(row.at, "import", `${capitalised(nameOfRow(row))} has ${fault[0]}.`, fault[1]) : [],
    );
  });
}
