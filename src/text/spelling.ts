/** What is left of a code when case and separators are ignored. */
export function fold(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

const lookalikes = ["o0", "i1l", "s5", "b8", "z2"];
const keyboardRows = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];

/** In a numbered code, such a letter more often means someone else's code (CS1002, RFC5023) than a slip. */
const unrelatedLetter = 1.4;

function neighbours(a: string, b: string): boolean {
  return keyboardRows.some((row) => row.includes(a + b) || row.includes(b + a));
}

function substitution(a: string, b: string): number {
  if (a === b) return 0;
  if (lookalikes.some((set) => set.includes(a) && set.includes(b))) return 0.4;
  if (/\d\d/.test(a + b)) return 1;
  return neighbours(a, b) ? 0.9 : unrelatedLetter;
}

export const transposition = 0.7;

/** Edit distance, with the slips that people really make priced below one. It gives up past `limit`. */
function distance(typed: string, word: string, limit: number): number {
  const numbered = /\d\d/.test(typed);
  let twoBack: number[] = [];
  let previous = Array.from({ length: word.length + 1 }, (_, j) => j);
  for (let i = 1; i <= typed.length; i++) {
    const [before, char] = [typed.charAt(i - 2), typed.charAt(i - 1)];
    const extra = char === before ? 0.8 : numbered && /\D/.test(char) ? unrelatedLetter : 1;
    const current = [(previous[0] ?? 0) + extra];
    for (let j = 1; j <= word.length; j++) {
      const swapped = char === word[j - 2] && before === word[j - 1];
      current[j] = Math.min(
        (previous[j] ?? 0) + extra,
        (current[j - 1] ?? 0) + 1,
        (previous[j - 1] ?? 0) + substitution(char, word.charAt(j - 1)),
        swapped ? (twoBack[j - 2] ?? 0) + transposition : Infinity,
      );
    }
    if (Math.min(...current) > limit && Math.min(...previous) + transposition > limit) return Infinity;
    [twoBack, previous] = [previous, current];
  }
  return previous[word.length] ?? 0;
}

const rounding = 1e-9;

/** The words within `limit` of what was typed, nearest first. */
export function nearest(typed: string, words: Iterable<string>, limit: number): string[] {
  const folded = fold(typed);
  const near: [string, number][] = [];
  for (const word of words) {
    const other = fold(word);
    if (Math.abs(other.length - folded.length) > Math.ceil(limit)) continue;
    const cost = distance(folded, other, limit + rounding);
    if (cost > limit + rounding) continue;
    // At the same cost, the word that starts most alike comes first, unless it is merely the start of what was typed.
    const alike = [...other].findIndex((char, index) => char !== folded[index]);
    near.push([word, cost - alike / 1e4]);
  }
  return near.sort((a, b) => a[1] - b[1]).map(([word]) => word);
}

const suggestionPool = 2000;

/** "Did you mean x? " for the start of a fix, or nothing. */
export function didYouMean(typed: string, words: readonly string[]): string {
  // Many dead links in a huge catalog must not cost their product.
  if (words.length > suggestionPool) return "";
  const [word] = nearest(typed, words, Math.max(1.4, typed.length / 3));
  return word ? `Did you mean ${word}? ` : "";
}
