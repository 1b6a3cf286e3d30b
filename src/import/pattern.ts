import { runInNewContext } from "node:vm";
import { UserError } from "../diagnostics/user-error.ts";
import type { TextFile } from "../store/read-text.ts";
import { counted } from "../text/counted.ts";
import { lineFinder } from "../text/line-finder.ts";
import type { Cell, FoundTable, Item } from "./table.ts";

const timeLimitMs = 10_000;

function matchesOf({ file, text }: TextFile, source: string): RegExpExecArray[] {
  let pattern: RegExp;
  try {
    pattern = new RegExp(source, "gm");
  } catch (error) {
    throw new UserError(`The pattern for ${file} is not valid. ${(error as Error).message}.`);
  }
  try {
    // Only the built-in engine gives groups, and only so can it be stopped.
    return runInNewContext("find()", { find: () => [...text.matchAll(pattern)] }, { timeout: timeLimitMs });
  } catch {
    throw new UserError(
      `The pattern took over ${timeLimitMs / 1000} s on ${file}. Take out repeats within repeats, as in (a+)+.`,
      1,
    );
  }
}

/** Each match is a code, and its named groups are cells. A match that has a `group` alone heads the codes after it. */
export function readByPattern(source: TextFile, pattern: string): FoundTable {
  const lineOf = lineFinder(source.text);
  let group = "";
  const items = matchesOf(source, pattern).flatMap((match): Item[] => {
    const { code = match.groups ? undefined : (match[1] ?? match[0]), ...others } = match.groups ?? {};
    if (!code) group = others.group ?? group;
    const cells = Object.entries({ code, ...others, group: others.group ?? group }).map(
      ([label, text = ""]): Cell => [label, text],
    );
    return code ? [{ at: { file: source.file, line: lineOf(match.index) }, cells }] : [];
  });
  if (!items.length) {
    const fix = "Put the code in a group named code, as in ^(?<code>E\\d+) +(?<description>.+)";
    throw new UserError(`The pattern finds no code in ${source.file}. ${fix}`, 1);
  }
  return {
    table: { names: [], items, codeLabel: "code" },
    from: counted(items.length, "match", "matches"),
    skipped: [],
  };
}
