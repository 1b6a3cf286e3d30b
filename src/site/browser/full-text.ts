import { wordsOf } from "../../lookup/terms.ts";

interface Fragment {
  url: string;
  content: string;
  meta: Record<string, string | undefined>;
}

interface Result {
  id: string;
  score: number;
  data(): Promise<Fragment>;
}

interface Pagefind {
  options(options: object): Promise<void>;
  search(term: string): Promise<{ results: Result[] }>;
}

export interface RelatedPage {
  url: string;
  code: string | undefined;
  title: string;
  summary: string;
  catalogName?: string | undefined;
}

const most = { words: 12, pages: 8 };

let loading: Promise<Pagefind> | undefined;
let failures = 0;

async function load(base: string): Promise<Pagefind> {
  // A module keeps the state that it failed in, so each new try is of a new copy.
  const pagefind: Pagefind = await import(
    /* @vite-ignore */ `${base}pagefind/pagefind.js${failures ? `?${failures}` : ""}`
  );
  const metaWeights = { title: 1, code: 0, catalog: 0, summary: 0 };
  await pagefind.options({
    baseUrl: base,
    ranking: { termSimilarity: 6, pageLength: 0.75, termSaturation: 2, metaWeights },
  });
  return pagefind;
}

/** Below one, a page that has several of the words beats a page that has one of them often. */
const damping = 0.7;

/**
 * Pagefind wants every word of a query on one page, and a described symptom seldom is. So each word is
 * searched alone and the scores are summed; Pagefind's own scores already favour rare words.
 */
async function search(pagefind: Pagefind, query: string): Promise<RelatedPage[]> {
  const words = [...new Set(wordsOf(query))].slice(0, most.words);
  const totals = new Map<string, Result>();
  for (const { results } of await Promise.all(words.map((word) => pagefind.search(word)))) {
    for (const { id, score, data } of results) {
      totals.set(id, { id, data, score: (totals.get(id)?.score ?? 0) + score ** damping });
    }
  }
  const best = [...totals.values()].sort((a, b) => b.score - a.score).slice(0, most.pages);
  const fragments = await Promise.all(best.map(({ data }) => data()));
  // Pagefind cuts a word that it does not know down to any start that it does, even one letter.
  const stems = words.map((word) => word.slice(0, /\d/.test(word) ? undefined : Math.max(4, word.length - 4)));
  return fragments
    .filter(({ content }) => stems.some((stem) => content.toLowerCase().includes(stem)))
    .map(({ url, meta, content }) => ({
      url,
      code: meta.code,
      catalogName: meta.catalog,
      title: meta.title ?? url,
      summary: meta.summary ?? `${content.slice(0, 160)}…`,
    }));
}

export async function searchPages(base: string, query: string): Promise<RelatedPage[]> {
  loading ??= load(base);
  try {
    return await search(await loading, query);
  } catch (error) {
    [loading, failures] = [undefined, failures + 1];
    throw error;
  }
}
