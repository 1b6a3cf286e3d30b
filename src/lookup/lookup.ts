import { answerer, type Reading } from "./answers.ts";
import { assertFormat, type LookupIndex } from "./lookup-index.ts";
import type { Answer } from "./match.ts";
import { nameTable } from "./names.ts";
import { type Scanner, scanner } from "./scanner.ts";
import type { OnLine } from "./tally.ts";

export type { Excerpt } from "./excerpt.ts";
export type { IndexedCatalog, IndexedCode, LookupIndex } from "./lookup-index.ts";
export type { Answer, Lines, Match, Related } from "./match.ts";
export type { Certainty } from "./typed.ts";

/** A longer text is only a log: nobody typed it. */
const longestDescription = 20_000;

/** Text in, matches out, for a site's parsed `lookup.json`. The page, `explain` and `mcp` all run this. */
export function createLookup(index: LookupIndex) {
  assertFormat(index);
  const names = nameTable(index);
  const { exactly, answer, answerFiles } = answerer(index, names);
  let startLog: Scanner | undefined;

  /** Reads a text of any size in constant memory: `write` each chunk, and `end` gives the answer. */
  function scan(onLine?: OnLine) {
    startLog ??= scanner(index, names);
    const log = startLog({ onLine });
    let text: string | undefined = "";
    const reading = (): Reading => ({ totals: log.totals(), text });
    return {
      write(chunk: string) {
        text = text !== undefined && text.length + chunk.length <= longestDescription ? text + chunk : undefined;
        log.write(chunk);
      },
      end: () => answer(reading()),
      reading,
      totalsSoFar: log.totalsSoFar,
    };
  }

  function scanWhole(text: string): Answer {
    const log = scan();
    log.write(text);
    return log.end();
  }

  /** Answers a whole text, be it a log, a code or a description. */
  const identify = (text: string): Answer =>
    (text.length <= longestDescription && exactly(text.trim())) || scanWhole(text);

  return { identify, scan, answer, answerFiles, index, names };
}

export type Lookup = ReturnType<typeof createLookup>;
