import { type FileHandle, open, stat } from "node:fs/promises";
import { setTimeout } from "node:timers/promises";
import { chunkBytes } from "./file-part.ts";

export const pollMs = 200;
const markBytes = 256;

const rest = (stopped: AbortSignal) => setTimeout(pollMs, undefined, { signal: stopped }).catch(() => {});

async function bytesAt(handle: FileHandle, position: number, length: number): Promise<Buffer> {
  const { buffer, bytesRead } = await handle.read(Buffer.allocUnsafe(length), 0, length, position);
  return buffer.subarray(0, bytesRead);
}

/** Whether the name now leads to another file that is being written. Until then, the old one may still grow. */
async function isReplaced(file: string, handle: FileHandle): Promise<boolean> {
  const [named, held] = await Promise.all([stat(file).catch(() => undefined), handle.stat()]);
  return named !== undefined && named.ino !== held.ino && named.size > 0;
}

/** A file's bytes as they are written, until it is replaced or started afresh. */
async function* growth(file: string, stopped: AbortSignal): AsyncGenerator<Buffer> {
  const handle = await open(file);
  try {
    // The last bytes read are read again each time: if they have changed, the file was truncated.
    let [position, mark]: [number, Buffer] = [0, Buffer.alloc(0)];
    for (let replaced = false; !stopped.aborted; ) {
      const bytes = await bytesAt(handle, position - mark.length, mark.length + chunkBytes);
      if (!bytes.subarray(0, mark.length).equals(mark)) return;
      const fresh = bytes.subarray(mark.length);
      [position, mark] = [position + fresh.length, bytes.subarray(-markBytes)];
      if (fresh.length) yield fresh;
      else if (replaced) return;
      else {
        await rest(stopped);
        replaced = await isReplaced(file, handle);
      }
    }
  } finally {
    await handle.close();
  }
}

/** Follows a file by its name through each rotation: the bytes of one file after another. */
export function* rotations(file: string, stopped: AbortSignal): Generator<AsyncIterable<Buffer>> {
  while (!stopped.aborted) yield growth(file, stopped);
}
