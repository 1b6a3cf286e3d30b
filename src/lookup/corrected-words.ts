import { nearest } from "../text/spelling.ts";
import type { Known } from "./lookup-index.ts";
import { mostGuesses } from "./near.ts";

const lettersOf = (phrase: string) => phrase.toLowerCase().match(/[a-z]+|\n/g) ?? [];
const spaced = (words: string[]) => ` ${words.join(" ")} `;

/** "limits" is no slip for "limit". */
const isFormOf = (word: string, plain: string) => word === `${plain}s` || word === `${plain}d`;

/** Finds the codes whose name or title has a text's words in a row, once the one misspelt among them is put right. */
export function wordCorrector(codes: Known[]) {
  let phrases: string[] | undefined;
  let vocabulary: Set<string> | undefined;

  return (text: string): Known[] => {
    const words = lettersOf(text);
    if (words.length < 2 || /\d/.test(text)) return [];
    phrases ??= codes.map(({ facts }) => spaced(lettersOf(`${facts.code}\n${facts.title}`)));
    vocabulary ??= new Set(phrases.flatMap((phrase) => phrase.split(" ")));
    const [wrong = "", ...alsoWrong] = words.filter((word) => !vocabulary?.has(word));
    if (wrong.length < 4 || alsoWrong.length) return [];
    const corrections = nearest(wrong, vocabulary, 1.4)
      .filter((right) => !isFormOf(wrong, right))
      .map((right) => spaced(words.map((word) => (word === wrong ? right : word))));
    const found = codes.filter((_, place) => corrections.some((correction) => phrases?.[place]?.includes(correction)));
    return found.length > mostGuesses ? [] : found;
  };
}
