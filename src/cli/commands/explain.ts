import { closeSync, openSync, readSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";
import { UserError } from "../../catalog/diagnostic.ts";
import { printableJson } from "../../check/report.ts";
import { type Answer, createLookup, type Lookup } from "../../lookup/index.ts";
import { isUtf16 } from "../encoding.ts";
import { cachedProject } from "../explain/cache.ts";
import { answerText } from "../explain/terminal.ts";
import { type RootOption, rootOrBundled } from "../root.ts";

/** Input up to this size is taken whole, since it may be a typed query and not a log. */
const wholeInput = 1 << 16;

function* fileChunks(file: string): Generator<Uint8Array> {
  const buffer = Buffer.allocUnsafe(1 << 16);
  const descriptor = openSync(file, "r");
  for (let size = readSync(descriptor, buffer); size; size = readSync(descriptor, buffer))
    yield buffer.subarray(0, size);
  closeSync(descriptor);
}

async function readLog(lookup: Lookup, file: string | undefined): Promise<Answer> {
  const decoder = new StringDecoder("utf8");
  const name = file ?? "standard input";
  let start = "";
  let log: ReturnType<Lookup["scan"]> | undefined;
  try {
    for await (const chunk of file && file !== "-" ? fileChunks(file) : process.stdin) {
      start += decoder.write(chunk);
      if (!log && isUtf16(start)) throw new UserError(`${name} is UTF-16. Save it as UTF-8.`);
      if (!log && start.length <= wholeInput) continue;
      log ??= lookup.scan();
      log.write(start);
      start = "";
    }
  } catch (error) {
    if (!(error instanceof Error && "code" in error)) throw error;
    throw new UserError(`Cannot read ${name} (${error.code}). Give --file the path of a log file.`);
  }
  return log ? log.end() : lookup.identify(start);
}

export async function run(words: string[], options: RootOption & { file?: string; json?: boolean }): Promise<number> {
  if (words.length && options.file) throw new UserError("Give either text or --file, not both.");
  if (!words.length && !options.file && process.stdin.isTTY) {
    throw new UserError("Give a code or some text, name a log with --file, or pipe one in.");
  }
  const { index, pageOf } = await cachedProject(rootOrBundled(options).root);
  const lookup = createLookup(index);
  const piped = !words.length || words.join() === "-";
  const answer = piped ? await readLog(lookup, options.file) : lookup.identify(words.join(" "));
  console.log(options.json ? printableJson(answer) : answerText(answer, pageOf));
  return answer.matches.length ? 0 : 1;
}
