import { createReadStream, statSync } from "node:fs";
import type { FileReading } from "../../lookup/answers.ts";
import type { Answer, Lookup } from "../../lookup/lookup.ts";
import { noTotals, type Totals } from "../../lookup/totals.ts";
import { standardInput } from "./inputs.ts";
import { chunksUntil, nameOf, refuse, textOfLog } from "./log-bytes.ts";
import { pollMs, rotations } from "./tail.ts";

function sourcesOf(file: string, stopped: AbortSignal): Iterable<AsyncIterable<Buffer>> {
  if (file === standardInput) return [chunksUntil(stopped, process.stdin)];
  return statSync(file).isFile() ? rotations(file, stopped) : [chunksUntil(stopped, createReadStream(file))];
}

/** Gives a function that keeps, of any totals, what it has not been shown before. */
function firstSightings() {
  const seen = new Set<number | string>();
  const unseen = <K extends number | string, V>(all: Map<K, V>) =>
    new Map([...all].filter(([key]) => !seen.has(key) && seen.add(key)));
  return ({ codes, unknowns }: Totals): Totals => ({ ...noTotals(), codes: unseen(codes), unknowns: unseen(unknowns) });
}

/** Reads logs as they come, until they end or are `stopped`. `announce` is given each code when it is first seen. */
export function followLogs(
  lookup: Lookup,
  files: string[],
  stopped: AbortSignal,
  announce: (news: Answer, file: string) => void,
): Promise<FileReading[]> {
  const onlyNew = firstSightings();

  async function follow(file: string): Promise<FileReading> {
    const log = lookup.scan();
    let [quietTurns, atLineStart] = [0, true];
    function report(totals: Totals) {
      const news = onlyNew(totals);
      if (news.codes.size || news.unknowns.size) announce(lookup.answer({ totals: news }), nameOf(file));
    }
    // A line with no end is judged only once it has stopped growing.
    const timer = setInterval(() => ++quietTurns <= 3 && report(log.totalsSoFar(quietTurns === 3)), pollMs);
    try {
      for (const chunks of sourcesOf(file, stopped)) {
        if (!atLineStart) log.write("\n");
        atLineStart = true;
        for await (const text of textOfLog(file, chunks)) {
          log.write(text);
          [quietTurns, atLineStart] = [0, text.endsWith("\n")];
        }
      }
    } catch (error) {
      refuse(file, error);
    } finally {
      clearInterval(timer);
    }
    const { totals } = log.reading();
    report(totals);
    return { file: nameOf(file), totals };
  }

  return Promise.all(files.map(follow));
}
