import { statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { inWorker } from "../../in-worker.ts";
import type { FileReading, Reading } from "../../lookup/answers.ts";
import type { Lookup } from "../../lookup/lookup.ts";
import { type Chunks, isPlainUtf8 } from "../../lookup/read-bytes.ts";
import { scanner } from "../../lookup/scanner.ts";
import { mergeTotals, type Totals } from "../../lookup/totals.ts";
import { chunksOf, scanPart } from "./file-part.ts";
import { standardInput } from "./inputs.ts";
import { chunksUntil, nameOf, refuse, textOfLog } from "./log-bytes.ts";

/** From this size, a second thread saves more than it takes to start. A third would cost too much memory. */
const worthTwoThreads = 32e6;

/** A block's text is dropped as soon as it is scanned, so more room for new objects would buy no speed. */
const smallHeap = { maxYoungGenerationSizeMb: 6 };

/** Where a line starts, a little past the middle of a large file: the second thread starts late. */
function splitOf(file: string): { middle: number; size: number } | undefined {
  const { size } = statSync(file);
  if (size < worthTwoThreads || availableParallelism() < 2) return undefined;
  const near = Math.floor(size * 0.55);
  const [[head], [there]] = [chunksOf(file, 0), chunksOf(file, near)];
  const lineEnd = there?.indexOf("\n") ?? -1;
  return lineEnd >= 0 && head && isPlainUtf8(head) ? { middle: near + lineEnd + 1, size } : undefined;
}

async function readChunks(lookup: Lookup, file: string, chunks: Chunks): Promise<Reading> {
  const log = lookup.scan();
  for await (const text of textOfLog(file, chunks)) log.write(text);
  return log.reading();
}

async function readFile(lookup: Lookup, file: string): Promise<Reading> {
  const split = splitOf(file);
  if (!split) return readChunks(lookup, file, chunksOf(file));
  const catalogs = lookup.index.catalogs.map((catalog) => ({ ...catalog, terms: {} }));
  const index = JSON.stringify({ ...lookup.index, catalogs });
  const second = inWorker<Totals>("cli/explain/part-worker", { index, file, ...split }, smallHeap);
  return { totals: mergeTotals(scanPart(scanner(lookup.index, lookup.names), file, 0, split.middle), await second) };
}

/** Reads a file, or standard input until `stopped`, of any size in constant memory. */
export async function readLog(lookup: Lookup, file: string, stopped: AbortSignal): Promise<FileReading> {
  const reading =
    file === standardInput ? readChunks(lookup, file, chunksUntil(stopped, process.stdin)) : readFile(lookup, file);
  return { file: nameOf(file), ...(await reading.catch((error) => refuse(file, error))) };
}
