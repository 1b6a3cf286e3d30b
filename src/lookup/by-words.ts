import type { Known, LookupIndex } from "./lookup-index.ts";
import { synonymsOf } from "./synonyms.ts";
import { pairsOf, rarity, stemsOf, weightSteps } from "./terms.ts";

/** The codes that have a term, by id, each with the term's weight on its page. */
function holdersOf({ catalogs }: LookupIndex, term: string): [id: number, weight: number][] {
  let first = 0;
  return catalogs.flatMap(({ codes, terms }) => {
    let id = first;
    first += codes.length;
    const postings = (Object.hasOwn(terms, term) && terms[term]) || [];
    return postings.map((posting): [number, number] => {
      id += Math.floor(posting / weightSteps);
      return [id, ((posting % weightSteps) + 0.5) / weightSteps];
    });
  });
}

const synonymShare = 0.5;

/** What a term adds to the score of each page that has it or, for less, a synonym of it. */
function scoresFor(index: LookupIndex, term: string, pages: number): Map<number, number> {
  const scores = new Map<number, number>();
  for (const word of [term, ...synonymsOf(term)]) {
    const holders = holdersOf(index, word);
    const worth = rarity(holders.length, pages) * (word === term ? 1 : synonymShare);
    for (const [id, weight] of holders) scores.set(id, Math.max(scores.get(id) ?? 0, weight * worth));
  }
  return scores;
}

/** Above zero, a page that has many of the words gains on one that has few but rare ones. */
const breadth = 0.4;

/** A page is offered if it has this share of the best one's score. */
const fairShare = 0.4;

/** A retired code's page only points to another, which says more. */
const retiredShare = 0.75;

/** The pages that best fit the words of a text, best first. The score is BM25's. */
export function byWords(index: LookupIndex, codes: Known[], text: string): Known[] {
  const stems = stemsOf(text);
  const fits = new Map<number, { score: number; terms: number }>();
  for (const term of new Set([...stems, ...pairsOf(stems)])) {
    for (const [id, own] of scoresFor(index, term, codes.length)) {
      const { score, terms } = fits.get(id) ?? { score: 0, terms: 0 };
      fits.set(id, { score: score + own, terms: terms + 1 });
    }
  }
  // One word in common with a sentence is an accident, unless the sentence is short.
  const fewestTerms = stems.length > 3 ? 2 : 1;
  const pages = [...fits]
    .flatMap(([id, { score, terms }]) => {
      const known = codes[id];
      return known && terms >= fewestTerms
        ? { known, score: score * terms ** breadth * (known.facts.replacedBy ? retiredShare : 1) }
        : [];
    })
    .sort((a, b) => b.score - a.score);
  const least = fairShare * (pages[0]?.score ?? 0);
  return pages.filter(({ score }) => score >= least).map(({ known }) => known);
}
