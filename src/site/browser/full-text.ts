interface Fragment {
  raw_url: string;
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
  const metaWeights = { title: 1, code: 0, summary: 0 };
  await pagefind.options({ ranking: { termSimilarity: 6, pageLength: 0.75, termSaturation: 2, metaWeights } });
  return pagefind;
}

function wordsOf(query: string): string[] {
  const spelledOut = query
    .toLowerCase()
    .replace(/can['’]?t\b/g, "cannot")
    .replace(/n['’]t\b/g, " not")
    .replace(/['’]s\b/g, "");
  const all = spelledOut.match(/[\p{L}\p{N}_]+/gu) ?? [];
  const telling = all.filter((word) => !stopWords.has(word));
  return [...new Set(telling.length ? telling : all)].slice(0, most.words);
}

/** Below one, a page that has several of the words beats a page that has one of them often. */
const damping = 0.7;

/**
 * Pagefind wants every word of a query on one page, and a described symptom seldom is. So each word is
 * searched alone and the scores are summed; Pagefind's own scores already favour rare words.
 */
export async function searchPages(base: string, query: string): Promise<RelatedPage[]> {
  loading ??= load(base);
  const pagefind = await loading;
  const words = wordsOf(query);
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
    .map(({ raw_url, meta, content }) => ({
      url: raw_url,
      code: meta.code,
      title: meta.title ?? raw_url,
      summary: meta.summary ?? `${content.slice(0, 160)}…`,
    }));
}
