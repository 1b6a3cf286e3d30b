import { UserError } from "../../diagnostics/user-error.ts";
import type { FileReading } from "../../lookup/answers.ts";
import type { Answer, Lines, Lookup } from "../../lookup/lookup.ts";
import { linesOf, toRelated } from "../../lookup/match.ts";
import { textOfBytes } from "../../lookup/read-bytes.ts";
import { limits } from "../../text/limits.ts";
import { localAnswerWords, localPageWords } from "./lookup-phrases.ts";

/** Where a code is in one text. In a long one, `marks` are the hundredths of it that have the code. */
export interface Place extends Lines {
  file?: string | undefined;
  marks: number[];
}

export interface Findings {
  answer: Answer;
  /** By the URL of each code that the text has. */
  places: Record<string, Place[]>;
  /** Why some files were not read. */
  refusals: string[];
}

const longLog = 30;
const slice = 1 << 16;
const tooLarge = localPageWords.tooLarge({ megabytes: limits.pasteBytes / 1e6 });

export const pause = (ms = 0) => new Promise((resolve) => setTimeout(resolve, ms));

/** Not every browser can loop over a stream. A failure to read it is told as `refusal`. */
async function* chunksOf(stream: ReadableStream<Uint8Array>, refusal: string): AsyncGenerator<Uint8Array> {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } catch {
    throw new UserError(refusal);
  }
}

function textOf(file: File): AsyncIterable<string> {
  const unpacked = () =>
    chunksOf(file.stream().pipeThrough(new DecompressionStream("gzip")), localAnswerWords.badGzip({ file: file.name }));
  return textOfBytes(
    file.name,
    chunksOf(file.stream(), localPageWords.unreadable({ file: file.name })),
    unpacked,
    localAnswerWords,
  );
}

function* slicesOf(text: string): Generator<string> {
  for (let at = 0; at < text.length; at += slice) yield text.slice(at, at + slice);
}

/** A pasted text, which has no name, or a file. */
interface Source {
  file: string;
  size: number;
  texts: AsyncIterable<string> | Iterable<string>;
}

const sourcesOf = (input: string | File[]): Source[] =>
  typeof input === "string"
    ? [{ file: "", size: input.length, texts: slicesOf(input) }]
    : input.map((file) => ({ file: file.name, size: file.size, texts: textOf(file) }));

/** Gives the page a turn between slices, so that a long log never freezes it. */
async function read(lookup: Lookup, { file, size, texts }: Source, stale: () => boolean) {
  function assertFits(length: number) {
    if (length > limits.pasteBytes) throw new UserError(file ? `${file}: ${tooLarge}` : tooLarge);
  }
  assertFits(size);
  const lines = new Map<number, number[]>();
  const log = lookup.scan(({ id }, line) => lines.get(id)?.push(line) ?? lines.set(id, [line]));
  let [length, rested] = [0, performance.now()];
  for await (const text of texts) {
    length += text.length;
    assertFits(length);
    if (stale()) break;
    log.write(text);
    if (performance.now() - rested < 20) continue;
    await pause();
    rested = performance.now();
  }
  const reading = log.reading();
  if (reading.text?.trim() === "") throw new UserError(localAnswerWords.empty({ file }));
  const all = reading.totals.lines + 1;
  const marksOf = (id: number) =>
    all < longLog ? [] : [...new Set(lines.get(id)?.map((line) => Math.floor(((line - 1) / all) * 100)))];
  return { file, ...reading, marksOf };
}

/** Answers a text, or files. They go nowhere else. */
export async function readInput(lookup: Lookup, input: string | File[], stale: () => boolean): Promise<Findings> {
  const readings: FileReading[] = [];
  const places: Findings["places"] = {};
  const refusals: string[] = [];
  const sources = sourcesOf(input);
  for (const source of sources) {
    try {
      const { marksOf, ...reading } = await read(lookup, source, stale);
      readings.push(reading);
      for (const [id, evidence] of reading.totals.codes) {
        const known = lookup.names.codes[id];
        const url = known ? toRelated(known).url : "";
        const place = { ...linesOf(evidence), file: sources.length > 1 ? source.file : undefined, marks: marksOf(id) };
        places[url] = [...(places[url] ?? []), place];
      }
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      refusals.push(error.message);
    }
  }
  if (!readings.length) throw new UserError(refusals.join(" "));
  const answer = lookup.answerFiles(readings);
  // A code that was typed, and not found in a log, has no place to show.
  for (const { url, excerpt } of answer.matches) if (!excerpt) delete places[url];
  return { answer, places, refusals };
}
