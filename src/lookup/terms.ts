import { stemmer } from "stemmer";
import { remembered } from "../text/remembered.ts";

/* How a text becomes terms. An index holds terms made this way, so a change here is a change of its format. */

const stopWords = new Set(
  `a about am an and any are as at be been being but by can could did do does doing for from get gets getting got had has have
  here how i if in into is it its just keep keeps me my of on or our please should so some that the their them then there these
  they this to us was we were what when where which while why will with would you your`.split(/\s+/),
);

/** The telling words of a text, in order. The parts of snake_case and camelCase names are words. */
export function wordsOf(text: string): string[] {
  const spelledOut = text
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")
    .toLowerCase()
    .replace(/\b(?:can['’]?t|cannot|won['’]t)\b|n['’]t\b/g, " not")
    .replace(/['’](?:s|m|ve|re|ll|d)\b/g, "");
  // Chinese and Japanese put no spaces between words, so each character stands for one.
  const words = spelledOut.match(/[\u3040-\u9fff]|(?:(?![\u3040-\u9fff])[\p{L}\p{M}\p{N}]){2,30}/gu) ?? [];
  return words.filter((word) => !stopWords.has(word));
}

const stemsOfToken = remembered((token) => wordsOf(token).map(stemmer), 100_000);

export function stemsOf(text: string): string[] {
  const stems: string[] = [];
  const tokens = text.replace(/\btim(?:e[ds]?|ing)[ -]out\b/gi, "timeout").split(/\s/);
  for (const token of tokens) for (const stem of stemsOfToken(token)) stems.push(stem);
  return stems;
}

export const pairsOf = (stems: string[]) => stems.slice(1).map((second, place) => `${stems[place]} ${second}`);

/** How much it says that a page has a term which `holders` of all `pages` have. */
export const rarity = (holders: number, pages: number) => Math.log(1 + (pages - holders + 0.5) / (holders + 0.5));

/** A posting is one number: the distance from the last code that has the term, then a digit for the term's weight. */
export const weightSteps = 10;
