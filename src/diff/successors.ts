import type { CodeRecord } from "./code-record.ts";

/** Below this, two codes share no more than any two do. */
const leastLikeness = 0.2;
const mostSuggested = 3;
const bonus = { named: 2, sameText: 0.5, added: 0.1, sameStatus: 0.05 };

function wordsOf({ code, title, summary }: CodeRecord): Set<string> {
  const text = `${code.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")} ${title} ${summary}`;
  return new Set(text.toLowerCase().match(/[\p{L}\p{N}]+/gu));
}

/** Gives the likeliest successors of a code that went, best first. Words count for more the fewer codes have them. */
export function successorFinder(live: CodeRecord[], added: Set<string>): (gone: CodeRecord) => CodeRecord[] {
  const candidates = live.map((record) => ({ record, words: wordsOf(record) }));
  const uses = new Map<string, number>();
  for (const { words } of candidates) for (const word of words) uses.set(word, (uses.get(word) ?? 0) + 1);
  const weigh = (words: Iterable<string>) =>
    [...words].reduce((sum, word) => sum + Math.log(1 + live.length / (uses.get(word) ?? 1)), 0);
  const weighed = candidates.map((candidate) => ({ ...candidate, weight: weigh(candidate.words) }));

  return (gone) => {
    const own = [...wordsOf(gone)];
    const ownWeight = weigh(own);
    const scored = weighed.map(({ record, words, weight }) => {
      const isNamed = gone.deprecated?.use === record.code || record.aliases?.includes(gone.code);
      const likeness =
        (weigh(own.filter((word) => words.has(word))) / Math.sqrt(ownWeight * weight) || 0) +
        (isNamed ? bonus.named : 0) +
        (record.title === gone.title || record.summary === gone.summary ? bonus.sameText : 0) +
        (added.has(record.code) ? bonus.added : 0) +
        (gone.httpStatus && gone.httpStatus === record.httpStatus ? bonus.sameStatus : 0);
      return { record, likeness };
    });
    return scored
      .filter(({ likeness }) => likeness >= leastLikeness)
      .sort((a, b) => b.likeness - a.likeness)
      .slice(0, mostSuggested)
      .map(({ record }) => record);
  };
}
