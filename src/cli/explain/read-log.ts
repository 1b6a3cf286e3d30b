import { closeSync, openSync, readSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { StringDecoder } from "node:string_decoder";
import { UserError } from "../../diagnostics/user-error.ts";
import { inWorker } from "../../in-worker.ts";
import { margin } from "../../lookup/hit.ts";
import type { Answer, Lookup } from "../../lookup/lookup.ts";
import type { LookupIndex } from "../../lookup/lookup-index.ts";
import { mergeTotals, type Totals } from "../../lookup/tally.ts";
import { isUtf16 } from "../encoding.ts";

const chunkBytes = 1 << 16;

/** From this size, a second thread saves more than it takes to start. A third would cost too much memory. */
const worthTwoThreads = 32e6;

/** A file's bytes. Without `start` it is read as it comes, so it may be a pipe. */
function* chunksOf(file: string, start?: number, end = Infinity): Generator<Buffer> {
  const buffer = Buffer.allocUnsafe(chunkBytes);
  const descriptor = openSync(file, "r");
  try {
    for (let at = start ?? 0; at < end; ) {
      const size = readSync(descriptor, buffer, 0, Math.min(chunkBytes, end - at), start === undefined ? null : at);
      if (!size) return;
      at += size;
      yield buffer.subarray(0, size);
    }
  } finally {
    closeSync(descriptor);
  }
}

/** Scans whole lines of a file, with enough of their neighbours to find just what one pass over it all would. */
export function scanPart(lookup: Lookup, file: string, start: number, end: number): Totals {
  const around = (from: number, to: number) => String([...chunksOf(file, Math.max(0, from), to)][0] ?? "");
  const decoder = new StringDecoder("utf8");
  const log = lookup.scan(around(start - 3 * margin, start));
  for (const chunk of chunksOf(file, start, end)) log.write(decoder.write(chunk));
  return log.totals(around(end, end + 3 * margin));
}

/** Where a line starts, a little past the middle of a large file: the second thread starts late. */
function splitOf(file: string): { middle: number; size: number } | undefined {
  const { size } = statSync(file);
  if (size < worthTwoThreads || availableParallelism() < 2) return undefined;
  const near = Math.floor(size * 0.55);
  const [[head], [there]] = [chunksOf(file, 0), chunksOf(file, near)];
  const lineEnd = there?.indexOf("\n") ?? -1;
  return lineEnd < 0 || isUtf16(String(head)) ? undefined : { middle: near + lineEnd + 1, size };
}

async function readStream(lookup: Lookup, name: string, chunks: Iterable<Buffer> | AsyncIterable<Buffer>) {
  const decoder = new StringDecoder("utf8");
  let text = "";
  let log: ReturnType<Lookup["scan"]> | undefined;
  for await (const chunk of chunks) {
    text += decoder.write(chunk);
    if (!log && isUtf16(text)) throw new UserError(`${name} is UTF-16. Save it as UTF-8.`);
    // A short input is taken whole, since it may be a typed query and not a log.
    if (!log && text.length <= chunkBytes) continue;
    log ??= lookup.scan();
    log.write(text);
    text = "";
  }
  return log ? log.end() : lookup.identify(text);
}

/** Answers a file, or standard input, of any size in constant memory. */
export async function readLog(lookup: Lookup, index: LookupIndex, file = "-"): Promise<Answer> {
  if (file === "-") return readStream(lookup, "Standard input", process.stdin);
  try {
    const split = splitOf(file);
    if (!split) return await readStream(lookup, file, chunksOf(file));
    const second = inWorker<Totals>("cli/explain/part-worker", { index, file, ...split });
    return lookup.answer(mergeTotals(scanPart(lookup, file, 0, split.middle), await second));
  } catch (error) {
    if (!(error instanceof Error && "code" in error)) throw error;
    throw new UserError(`Cannot read ${file} (${error.code}). Give --file the path of a log file.`);
  }
}
