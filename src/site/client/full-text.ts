interface Fragment {
  raw_url: string;
  plain_excerpt?: string;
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
}

const most = { words: 12, pages: 8 };

const stopWords = new Set(
  `a an and are as at be been but by can do does for from get gets getting got has have how i if in into is it its keep keeps me
  my of on or our so that the their then there this to was we what when which why will with you your`.split(/\s+/),
);

let loading: Promise<Pagefind> | undefined;

async function load(base: string): Promise<Pagefind> {
  const pagefind: Pagefind = await import(/* @vite-ignore */ `${base}pagefind/pagefind.js`);
  await pagefind.options({ ranking: { termSimilarity: 6, pageLength: 0.3, termSaturation: 1.4, termFrequency: 1 } });
  return pagefind;
}

/**
 * Pagefind wants every word of a query on one page, and a described symptom seldom is. So each word is
 * searched alone and the scores are summed; Pagefind's own scores already favour rare words.
 */
export async function searchPages(base: string, query: string): Promise<RelatedPage[]> {
  loading ??= load(base);
  const pagefind = await loading;
  const all =
    query
      .toLowerCase()
      .replace(/n['’]t\b/g, " not")
      .match(/[\p{L}\p{N}_]+/gu) ?? [];
  const telling = all.filter((word) => !stopWords.has(word));
  const words = [...new Set(telling.length ? telling : all)].slice(0, most.words);

  const totals = new Map<string, { result: Result; score: number; words: number }>();
  for (const { results } of await Promise.all(words.map((word) => pagefind.search(word)))) {
    for (const result of results) {
      const total = totals.get(result.id) ?? { result, score: 0, words: 0 };
      totals.set(result.id, { result: total.result, score: total.score + result.score, words: total.words + 1 });
    }
  }
  const best = [...totals.values()].sort((a, b) => b.score - a.score).slice(0, most.pages);
  const fragments = await Promise.all(best.map(({ result }) => result.data()));
  return fragments.map(({ raw_url, meta, content }) => ({
    url: raw_url,
    code: meta.code,
    title: meta.title ?? raw_url,
    summary: meta.summary ?? `${content.slice(0, 160)}…`,
  }));
}
