import { type Entry, otherNamesOf } from "../catalog/model.ts";
import { sectionOf } from "../catalog/page.ts";
import type { IndexedCatalog } from "./lookup-index.ts";
import { pairsOf, rarity, stemsOf, weightSteps } from "./terms.ts";

/** The parts of a page, and what a word in each is worth. In short phrases, pairs of words count too. */
const fields: { weight: number; paired: boolean; of(entry: Entry): string[] }[] = [
  { weight: 3, paired: true, of: (entry) => [entry.code, ...otherNamesOf(entry), entry.title] },
  { weight: 1.5, paired: true, of: ({ symptoms }) => symptoms },
  { weight: 1, paired: true, of: ({ messages }) => messages },
  { weight: 1, paired: false, of: ({ httpStatuses }) => httpStatuses.map(String) },
  { weight: 1, paired: false, of: ({ page }) => [sectionOf(page, "Why it happens")?.lead ?? ""] },
  { weight: 0.4, paired: false, of: ({ page }) => page?.sections.map(({ prose }) => prose) ?? [] },
];

const pairShare = 0.25;

/** The weight at which a term counts half of the most that it can. */
const saturation = 1.6;

/** The terms kept for each code. A large site keeps fewer, so that its index stays quick to load. */
const termsPerCode = (codes: number) => Math.min(80, Math.max(20, Math.floor(100_000 / codes)));

function weightsOf(entry: Entry): Map<string, number> {
  const sums = new Map<string, number>();
  for (const { weight, paired, of } of fields) {
    for (const stems of of(entry).map(stemsOf)) {
      for (const term of stems) sums.set(term, (sums.get(term) ?? 0) + weight);
      for (const term of paired ? pairsOf(stems) : []) sums.set(term, (sums.get(term) ?? 0) + weight * pairShare);
    }
  }
  for (const [term, sum] of sums) sums.set(term, sum / (sum + saturation));
  return sums;
}

/** Each code's most telling terms, as postings by term. `siteCodes` is the number of codes in all catalogs. */
export function buildTerms(entries: Entry[], siteCodes: number): IndexedCatalog["terms"] {
  const pages = entries.map(weightsOf);
  const holders = new Map<string, number>();
  for (const page of pages) for (const term of page.keys()) holders.set(term, (holders.get(term) ?? 0) + 1);

  const postings = new Map<string, { last: number; list: number[] }>();
  for (const [place, page] of pages.entries()) {
    const telling = [...page]
      .map(([term, weight]) => ({ term, weight, worth: weight * rarity(holders.get(term) ?? 0, siteCodes) }))
      .sort((a, b) => b.worth - a.worth);
    for (const { term, weight } of telling.slice(0, termsPerCode(siteCodes))) {
      const { last, list } = postings.get(term) ?? { last: 0, list: [] };
      list.push((place - last) * weightSteps + Math.floor(weight * weightSteps));
      postings.set(term, { last: place, list });
    }
  }
  return Object.fromEntries([...postings].map(([term, { list }]) => [term, list]));
}
