import { codeFinders } from "./find-codes.ts";
import { messageNeedles } from "./find-messages.ts";
import type { LookupIndex } from "./lookup-index.ts";
import type { Names } from "./names.ts";
import { hitStream, needleFinder } from "./stream.ts";
import { type OnLine, tally } from "./tally.ts";
import { mergeTotals, type Totals } from "./totals.ts";

interface ScanOptions {
  /** For a part of a log: the text before it, as context. */
  before?: string;
  onLine?: OnLine | undefined;
}

/** Gives a function that starts on a log. The log is then written to it in chunks, and summed up. */
export function scanner(index: LookupIndex, names: Names) {
  const codes = codeFinders(index, names);
  const finders = [...codes.finders, needleFinder([...codes.needles, ...messageNeedles(index, names.codes)])];

  return function start({ before, onLine }: ScanOptions = {}) {
    const sums = tally(onLine);
    const stream = hitStream(finders, sums.add, before);
    return {
      write: stream.write,
      /** Ends the log. For a part of one, give the text `after` it. */
      totals(after = ""): Totals {
        stream.end(after);
        return { ...sums.upTo(Infinity), lines: stream.lines() };
      },
      /** A look ahead at a log that goes on, which leaves its final totals as they would have been. */
      totalsSoFar(withUnfinishedLine: boolean): Totals {
        const { before, rest } = stream.pending();
        const ahead = start({ before });
        ahead.write(withUnfinishedLine ? rest : rest.slice(0, rest.lastIndexOf("\n") + 1));
        return mergeTotals(sums.upTo(stream.lines()), ahead.totals());
      },
    };
  };
}

export type Scanner = ReturnType<typeof scanner>;
