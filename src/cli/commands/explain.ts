import { UserError } from "../../diagnostics/user-error.ts";
import { createLookup } from "../../lookup/lookup.ts";
import { printableJson } from "../../text/printable.ts";
import { cachedProject } from "../explain/cache.ts";
import { readLog } from "../explain/read-log.ts";
import { answerText } from "../explain/terminal.ts";
import { type RootOption, rootOrBundled } from "../root.ts";

export async function run(words: string[], options: RootOption & { file?: string; json?: boolean }): Promise<number> {
  if (words.length && options.file) throw new UserError("Give either text or --file, not both.");
  if (!words.length && !options.file && process.stdin.isTTY) {
    throw new UserError("Give a code or some text, name a log with --file, or pipe one in.");
  }
  const { index, pageOf } = await cachedProject(rootOrBundled(options).root);
  const lookup = createLookup(index);
  const piped = !words.length || words.join() === "-";
  const answer = piped ? await readLog(lookup, index, options.file) : lookup.identify(words.join(" "));
  console.log(options.json ? printableJson(answer) : answerText(answer, pageOf));
  return answer.matches.length ? 0 : 1;
}
