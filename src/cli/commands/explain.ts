import { UserError } from "../../diagnostics/user-error.ts";
import type { FileReading } from "../../lookup/answers.ts";
import type { Lookup } from "../../lookup/lookup.ts";
import type { Answer } from "../../lookup/match.ts";
import { printable, printableJson } from "../../text/printable.ts";
import { answerWords } from "../../wording/lookup-words.ts";
import { doubtsAbout, inputOf, standardInput } from "../explain/inputs.ts";
import { openCodes, projectRoots, type SourceOptions, siteSources } from "../explain/sources.ts";
import { answerText, jsonLines, summariesText } from "../explain/terminal.ts";

type Options = SourceOptions & { file?: string[]; follow?: boolean; json?: boolean };

/** As a shell reports a command that Ctrl-C ended. */
const interruptedExit = 130;

const warn = (message: string) => console.error(printable(message));

async function readFiles(lookup: Lookup, files: string[], { follow, json }: Options, stop: AbortController) {
  if (follow || files.includes(standardInput))
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stop.abort());
  if (follow) {
    const announce = (news: Answer, file: string) => {
      const named = files.length > 1 ? file : undefined;
      console.log(json ? jsonLines.news(news, named) : `${summariesText(news, named)}\n`);
    };
    const { followLogs } = await import("../explain/follow.ts");
    return followLogs(lookup, files, stop.signal, announce).finally(() => stop.abort());
  }
  const { readLog } = await import("../explain/read-log.ts");
  const readings: FileReading[] = [];
  for (const file of files) readings.push(await readLog(lookup, file, stop.signal));
  for (const { file, text } of readings) if (text === "") warn(answerWords.empty({ file }));
  return readings;
}

export async function run(words: string[], options: Options): Promise<number> {
  const { file: named = [], follow, json } = options;
  if (!words.length && !named.length && process.stdin.isTTY)
    throw new UserError("Give a code, some text or a log file, or pipe a log in.");
  const { lookup, pageOfAnswer } = await openCodes(projectRoots(options), await siteSources(options));
  const input = inputOf(words, named, lookup.names);
  if (follow && "text" in input)
    throw new UserError(`There is no file ${input.text} to follow. Name a log, or pipe one in.`);

  const stop = new AbortController();
  const answer =
    "text" in input
      ? lookup.identify(input.text)
      : lookup.answerFiles(await readFiles(lookup, input.files, options, stop));
  if ("text" in input) for (const doubt of doubtsAbout(words, answer)) warn(doubt);

  if (follow) console.log(json ? jsonLines.summary(answer) : `${answerWords.inAll}\n\n${answerText(answer, "")}`);
  else console.log(json ? printableJson(answer) : answerText(answer, await pageOfAnswer(answer, "terminal")));
  if (follow || !stop.signal.aborted) return answer.matches.length ? 0 : 1;
  warn("Interrupted: that is the answer for what had been read.");
  return interruptedExit;
}
