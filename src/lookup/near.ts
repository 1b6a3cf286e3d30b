import { fold, nearest } from "../text/spelling.ts";
import type { Known } from "./lookup-index.ts";
import type { Names } from "./names.ts";

export const mostGuesses = 3;

/** The codes within `limit` slips of a text, nearest first. */
export function slipsFrom(names: Names, text: string, limit: number): Known[] {
  const keys = nearest(text, names.keys(), limit).slice(0, mostGuesses);
  return [...new Set(keys.flatMap(names.alike).map(({ known }) => known))];
}

/** How many slips a name can have and still be told. One more digit makes another code. */
export function tolerance(text: string): number {
  const { length } = fold(text);
  if (length < 5) return 0;
  return /\d\d/.test(text) ? 1 : length < 9 ? 1.4 : length < 16 ? 2 : 2.8;
}

/** The codes that are a run of a name's words, longest first: "not_found" for "user_not_found". */
function partsOf(names: Names, name: string): Known[] {
  const words = name.split(/[^\p{L}\p{N}]+|(?<=\p{Ll})(?=\p{Lu})/u).slice(0, 12);
  const runs = words.flatMap((_, from) => words.slice(from).map((_, last) => words.slice(from, from + last + 1)));
  return runs
    .sort((a, b) => b.length - a.length)
    .flatMap((run) => names.spelled(run.join("_")))
    .map(({ known }) => known);
}

/** What to offer for a name that no catalog has. */
export const nearCodes = (names: Names, name: string, limit = tolerance(name)) => [
  ...new Set([...partsOf(names, name), ...slipsFrom(names, name, limit)]),
];
