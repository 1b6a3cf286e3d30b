import { statSync } from "node:fs";
import { UserError } from "../../diagnostics/user-error.ts";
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

export const isFile = (word: string) => statsOf(word)?.isDirectory() === false;

/** Whether a word is meant as a file, even if it is a folder or is not there: that is then said, by name. */
const namesFile = (word: string) =>
  word === standardInput ||
  isFile(word) ||
  (word.includes("/") && statsOf(word) !== undefined) ||
  /^(?!https?:)\S+\.(?:log|txt|out|gz|jsonl?|ndjson|csv)(?:\.\d+)?$/i.test(word);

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
