import type { Known, LookupIndex } from "./lookup-index.ts";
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

/** A page is offered if it has this share of the best one's score. */
const fairShare = 0.5;

/** A retired code's page only points to another, which says more. */
const retiredShare = 0.85;

/** The pages that best fit the words of a text, best first. The score is BM25's. */
export function byWords(index: LookupIndex, codes: Known[], text: string): Known[] {
  const stems = stemsOf(text);
  const fits = new Map<number, { score: number; terms: number }>();
  for (const term of new Set([...stems, ...pairsOf(stems)])) {
    const holders = holdersOf(index, term);
    const worth = rarity(holders.length, codes.length);
    for (const [id, weight] of holders) {
      const { score, terms } = fits.get(id) ?? { score: 0, terms: 0 };
      fits.set(id, { score: score + weight * worth, terms: terms + 1 });
    }
  }
  // One word in common with a sentence is an accident.
  const fewestTerms = stems.length > 2 ? 2 : 1;
  const pages = [...fits]
    .flatMap(([id, { score, terms }]) => {
      const known = codes[id];
      return known && terms >= fewestTerms ? { known, score: score * (known.facts.replacedBy ? retiredShare : 1) } : [];
    })
    .sort((a, b) => b.score - a.score);
  const least = fairShare * (pages[0]?.score ?? 0);
  return pages.filter(({ score }) => score >= least).map(({ known }) => known);
}
