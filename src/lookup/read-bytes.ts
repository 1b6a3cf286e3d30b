import { UserError } from "../diagnostics/user-error.ts";
import { decoderFor } from "../text/decoder.ts";
import { answerWords } from "../wording/lookup-words.ts";

export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** Enough for any byte order mark, and for gzip's. */
const headBytes = 3;
const sampleLength = 8000;
const sliceBytes = 1 << 16;

const isGzip = (head: Uint8Array) => head[0] === 0x1f && head[1] === 0x8b;

/** Text has no NUL, and next to none of the control characters that terminals do not use. */
function isText(sample: string): boolean {
  const strange = [...sample].filter((char) => (char > "\x03" && char < "\x07") || (char > "\x0f" && char < "\x1a"));
  return !sample.includes("\0") && strange.length <= sample.length / 100 + 1;
}

/** Whether a file that starts so is read as it stands, so that it can be read from any line on. */
export const isPlainUtf8 = (head: Uint8Array) =>
  decoderFor(head).encoding === "utf-8" && isText(decoderFor(head).decode(head.subarray(0, sampleLength)));

/** The first few bytes, and all of the chunks. Zeros at the start are left out: a log truncated in use has them. */
async function withHead(chunks: Chunks) {
  const rest = (async function* () {
    yield* chunks;
  })();
  const first: Uint8Array[] = [];
  const head: number[] = [];
  while (head.length < headBytes) {
    const { done, value } = await rest.next();
    if (done) break;
    const start = head.length ? 0 : value.findIndex(Boolean);
    if (start < 0) continue;
    first.push(value.subarray(start));
    head.push(...value.subarray(start, start + headBytes));
  }
  async function* all() {
    yield* first;
    yield* rest;
  }
  return { head: Uint8Array.from(head), all: all() };
}

/** A log's bytes as text: unpacked if they are gzip, and decoded as their BOM says. What is no text is refused. */
export async function* textOfBytes(
  name: string,
  chunks: Chunks,
  gunzip: (packed: Chunks) => Chunks,
  words = answerWords,
): AsyncGenerator<string> {
  const outer = await withHead(chunks);
  const { head, all } = isGzip(outer.head) ? await withHead(gunzip(outer.all)) : outer;
  const decoder = decoderFor(head);
  let length = 0;
  for await (const chunk of all) {
    for (let at = 0; at < chunk.length; at += sliceBytes) {
      const text = decoder.decode(chunk.subarray(at, at + sliceBytes), { stream: true });
      if (length < sampleLength && !isText(text.slice(0, sampleLength - length)))
        throw new UserError(words.notText({ file: name }));
      length += text.length;
      if (text) yield text;
    }
  }
  const last = decoder.decode();
  if (last) yield last;
}
