import { statSync } from "node:fs";
import { UserError } from "../../diagnostics/user-error.ts";
import type { Answer } from "../../lookup/match.ts";
import type { Names } from "../../lookup/names.ts";

export const standardInput = "-";

function statsOf(word: string) {
  try {
    return statSync(word);
  } catch {
    // Text need not be a path that the system would take.
    return undefined;
  }
}

const isFile = (word: string) => statsOf(word)?.isDirectory() === false;

/** Whether a word is meant as a file, even if it is a folder or is not there: that is then said, by name. */
const namesFile = (word: string) =>
  word === standardInput ||
  isFile(word) ||
  (word.includes("/") && statsOf(word) !== undefined) ||
  /^(?!https?:)\S+\.(?:log|txt|out|gz|jsonl?|ndjson|csv)(?:\.\d+)?$/i.test(word);

/** Why text that was answered as text may have been meant as files, so that nobody takes them for read. */
export function doubtsAbout(words: string[], { matches }: Answer): string[] {
  const [only = "", ...others] = words;
  if (others.length)
    return words
      .filter(isFile)
      .map((word) => `${word} was taken as a word, and not read. To read it: errdex explain --file ${word}`);
  const endsLikePath = /^[^\n]{0,260}[/\\.][\w-]+$/.test(only);
  return endsLikePath && !matches.length ? [`There is no file ${only}, so that was taken as text.`] : [];
}

/** What `explain` was given: text, or files. With neither, it is standard input. */
export function inputOf(words: string[], named: string[], names: Names): { text: string } | { files: string[] } {
  const [first] = words;
  const text = words.join(" ");
  if (first === undefined) return { files: named.length ? [...new Set(named)] : [standardInput] };
  const isCode = names.spelled(text).some((name) => name.text === text);
  const areFiles = isFile(first) || words.every(namesFile) || (words.length === 1 && statsOf(first) !== undefined);
  if (areFiles && !isCode) return { files: [...new Set([...words, ...named])] };
  if (named.length) throw new UserError("Give either text or --file, not both.");
  return { text };
}
