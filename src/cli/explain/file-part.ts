import { closeSync, openSync, readSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";
import { margin } from "../../lookup/hit.ts";
import type { Scanner } from "../../lookup/scanner.ts";
import type { Totals } from "../../lookup/totals.ts";

/* All that the second thread loads besides the scanner, since it can start only once they are loaded. */

export const chunkBytes = 1 << 16;

/** A file's bytes. Without `start` it is read as it comes, so it may be a pipe. Each chunk overwrites `reused`. */
export function* chunksOf(file: string, start?: number, end = Infinity, reused?: Buffer): Generator<Buffer> {
  const descriptor = openSync(file, "r");
  try {
    for (let at = start ?? 0; at < end; ) {
      const buffer = reused ?? Buffer.allocUnsafe(chunkBytes);
      const size = readSync(descriptor, buffer, 0, Math.min(chunkBytes, end - at), start === undefined ? null : at);
      if (!size) return;
      at += size;
      yield buffer.subarray(0, size);
    }
  } finally {
    closeSync(descriptor);
  }
}

/** Scans whole lines of a UTF-8 file, with enough of their neighbours to find just what one pass over it all would. */
export function scanPart(startLog: Scanner, file: string, start: number, end: number): Totals {
  const around = (from: number, to: number) => String([...chunksOf(file, Math.max(0, from), to)][0] ?? "");
  const decoder = new StringDecoder("utf8");
  const log = startLog({ before: around(start - 3 * margin, start) });
  for (const chunk of chunksOf(file, start, end, Buffer.allocUnsafe(chunkBytes))) log.write(decoder.write(chunk));
  return log.totals(around(end, end + 3 * margin));
}
