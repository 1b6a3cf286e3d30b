import { addAbortSignal, pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { UserError } from "../../diagnostics/user-error.ts";
import { type Chunks, textOfBytes } from "../../lookup/read-bytes.ts";
import { answerWords } from "../../wording/lookup-words.ts";
import { standardInput } from "./inputs.ts";

export const nameOf = (file: string) => (file === standardInput ? "standard input" : file);

/** A stream's bytes, until it ends or is stopped. */
export async function* chunksUntil(stopped: AbortSignal, stream: Readable): AsyncGenerator<Buffer> {
  try {
    yield* addAbortSignal(stopped, stream);
  } catch (error) {
    if (!stopped.aborted) throw error;
  }
}

/** Large pieces let zlib unpack the next on its own thread while the last is scanned. */
const unpacking = { chunkSize: 1 << 20, readableHighWaterMark: 1 << 22 };

// A failure reaches the reader of the stream, so the callback has nothing to do.
const gunzip = (packed: Chunks) => pipeline(packed, createGunzip(unpacking), () => {});

export const textOfLog = (file: string, chunks: Chunks) => textOfBytes(nameOf(file), chunks, gunzip);

/** Throws a failure to read a file as what the user should be told. */
export function refuse(file: string, error: unknown): never {
  const { code } = Object(error);
  if (typeof code !== "string") throw error;
  if (code.startsWith("Z_")) throw new UserError(answerWords.badGzip({ file: nameOf(file) }));
  const fix = code === "EISDIR" ? "It is a folder: name the files in it." : "Give the path of a log file.";
  throw new UserError(`Cannot read ${nameOf(file)} (${code}). ${fix}`);
}
