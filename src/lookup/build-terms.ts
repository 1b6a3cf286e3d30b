import { type Entry, otherNamesOf } from "../catalog/model.ts";
import { sectionOf } from "../catalog/page.ts";
import type { IndexedCatalog } from "./lookup-index.ts";
import { pairsOf, rarity, stemsOf, weightSteps } from "./terms.ts";

interface Field {
  /** What a word in it is worth. */
  weight: number;
  /** The number of words that a phrase of it seldom passes. In a longer one, each is worth less. */
  usual: number;
  /** In short phrases, pairs of words count too. */
  paired: boolean;
  of(entry: Entry): string[];
}

const fields: Field[] = [
  { weight: 2, usual: 7, paired: true, of: (entry) => [entry.code, ...otherNamesOf(entry), entry.title] },
  { weight: 1.2, usual: 25, paired: true, of: ({ symptoms }) => symptoms },
  { weight: 0.5, usual: 25, paired: true, of: ({ messages }) => messages },
  { weight: 1, usual: 1, paired: false, of: ({ httpStatuses }) => httpStatuses.map(String) },
  { weight: 0.5, usual: 14, paired: true, of: ({ page }) => [sectionOf(page, "Why it happens")?.lead ?? ""] },
  {
    weight: 0.4,
    usual: 100,
    paired: false,
    of: ({ page }) => [page?.sections.map(({ prose }) => prose).join(" ") ?? ""],
  },
];

const lengthPenalty = 0.75;
const pairShare = 0.25;

/** Where fewer terms than this are kept, pairs would only crowd out words. */
const roomForPairs = 50;

/** The weight at which a term counts half of the most that it can. */
const saturation = 1.6;

/** The terms kept for each code. A large site keeps fewer, so that its index stays quick to load. */
const termsPerCode = (codes: number) => Math.max(20, Math.floor(60_000 / codes));

/** Text past this many characters for each term that is kept would slow a build and add next to nothing. */
const lengthPerTerm = 12;

function weightsOf(entry: Entry, kept: number): Map<string, number> {
  const sums = new Map<string, number>();
  for (const field of fields) {
    const { usual, of } = field;
    const paired = field.paired && kept >= roomForPairs;
    for (const phrase of of(entry)) {
      const stems = stemsOf(phrase.slice(0, kept * lengthPerTerm));
      const weight = field.weight / (1 + lengthPenalty * Math.max(0, stems.length / usual - 1));
      for (const term of stems) sums.set(term, (sums.get(term) ?? 0) + weight);
      for (const term of paired ? pairsOf(stems) : []) sums.set(term, (sums.get(term) ?? 0) + weight * pairShare);
    }
  }
  for (const [term, sum] of sums) sums.set(term, sum / (sum + saturation));
  return sums;
}

/** Each code's most telling terms, as postings by term. `siteCodes` is the number of codes in all catalogs. */
export function buildTerms(entries: Entry[], siteCodes: number): IndexedCatalog["terms"] {
  const kept = termsPerCode(siteCodes);
  const pages = entries.map((entry) => weightsOf(entry, kept));
  const holders = new Map<string, number>();
  for (const page of pages) for (const term of page.keys()) holders.set(term, (holders.get(term) ?? 0) + 1);

  const rarities = new Map([...holders].map(([term, count]) => [term, rarity(count, siteCodes)]));

  const postings = new Map<string, { last: number; list: number[] }>();
  for (const [place, page] of pages.entries()) {
    const worths = Float64Array.from([...page], ([term, weight]) => weight * (rarities.get(term) ?? 0));
    const least = worths.toSorted().at(-kept) ?? 0;
    let step = 0;
    for (const [term, weight] of page) {
      if ((worths[step++] ?? 0) < least) continue;
      const posting = postings.get(term) ?? { last: 0, list: [] };
      posting.list.push((place - posting.last) * weightSteps + Math.floor(weight * weightSteps));
      posting.last = place;
      postings.set(term, posting);
    }
  }
  return Object.fromEntries([...postings].map(([term, { list }]) => [term, list]));
}
