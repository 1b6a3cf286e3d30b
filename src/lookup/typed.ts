import { fits, numbered } from "../catalog/pattern.ts";
import { splitNumber } from "../catalog/ranges.ts";
import { fold, nearest, transposition } from "../catalog/spelling.ts";
import { allCodes, type IndexedCatalog, type Known, type LookupIndex } from "./index-data.ts";

export type Certainty = "exact" | "message" | "guess";

/** Text is a typed query, and not a log, if it is one line of no more than this. */
export const longestQuery = 160;

const mostGuesses = 3;
const filler = /^(what|whats|is|does|mean|means|why|the|an?|error|err|code|explain|got|i|help|fix)$/i;

function groupBy(codes: Known[], key: (known: Known) => string): Map<string, Known[]> {
  const groups = new Map<string, Known[]>();
  for (const known of codes) groups.set(key(known), [...(groups.get(key(known)) ?? []), known]);
  groups.delete("");
  return groups;
}

export interface Typed {
  matches: { known: Known; certainty: Certainty }[];
  unknown?: { code: string; catalog: IndexedCatalog };
}

/** Reads what a person typed: a code in any spelling, its number, its title, or a typo. */
export function typedLookup(index: LookupIndex) {
  const codes = allCodes(index);
  const byFold = groupBy(codes, ({ facts }) => fold(facts.code));
  const as = (certainty: Certainty, found: Known[]) => ({ matches: found.map((known) => ({ known, certainty })) });

  /** The code that was typed, however it is spelled; where two are spelled alike, the one typed exactly. */
  function spelled(text: string): Known[] {
    const found = byFold.get(fold(text)) ?? [];
    const exact = found.filter(({ facts }) => facts.code === text);
    return exact.length ? exact : found;
  }

  const near = (text: string, limit: number) =>
    nearest(text, byFold.keys(), limit)
      .slice(0, mostGuesses)
      .flatMap((name) => byFold.get(name) ?? []);

  function unregistered(text: string): Typed["unknown"] {
    const [, prefix = "", , digits] = numbered(text) ?? [];
    for (const catalog of prefix ? index.catalogs : []) {
      const names = [...catalog.ranges.map(({ from }) => from), ...catalog.codes.map(({ code }) => code)];
      const sibling = names.map((name) => splitNumber(name).prefix).find((other) => fold(other) === fold(prefix));
      if (sibling && fits(catalog.pattern, sibling + digits)) return { code: sibling + digits, catalog };
    }
    return undefined;
  }

  function guess(text: string): Typed {
    const { length } = fold(text);
    const unknown = unregistered(text);
    // A well-formed code that is not registered is most likely just that. Only swapped digits suggest otherwise.
    if (unknown) return { ...as("guess", near(text, transposition)), unknown };
    if (length < 5) return { matches: [] };
    return as("guess", near(text, /\d\d/.test(text) ? 1 : length < 9 ? 1.4 : length < 16 ? 2 : 2.8));
  }

  /** With `foundInText`, the query has been answered as a log, and only a whole spelling can better that. */
  function read(query: string, foundInText: boolean): Typed {
    const words = query
      .split(/\s+/)
      .map((word) => word.replace(/^[^\p{L}\d]+|[^\p{L}\d]+$/gu, ""))
      .filter(Boolean);
    const meant = words.filter((word) => !filler.test(word));
    const [whole, core] = [words.join(" "), meant.join(" ")];
    if (/[^\w\s.:-]/.test(whole) && foundInText) return { matches: [] };

    for (const text of new Set([whole, core])) {
      const found = /^[\w\s.:-]*$/.test(text) ? spelled(text) : [];
      // Dotted names are events as often as codes.
      const dotted = /[a-z]\.[a-z]/i.test(text) && !found.some(({ facts }) => facts.code.includes("."));
      if (found.length) return as(dotted ? "guess" : "exact", found);
    }
    if (/^\d{3,}$/.test(core)) {
      const found = codes.filter(({ facts }) => splitNumber(facts.code).digits === core);
      return as(found.length > 1 ? "guess" : "exact", found.slice(0, 10));
    }
    const titled = codes.filter(
      ({ facts }) => facts.title.length < 2 * query.length && fold(facts.title) === fold(query),
    );
    if (titled.length && fold(query)) return as("message", titled.slice(0, 10));
    if (foundInText || meant.length > 5) return { matches: [] };

    const pairs = meant
      .slice(1)
      .map((word, i) => `${meant[i]} ${word}`)
      .filter((pair) => /^[a-z]+ \d{3,}$/i.test(pair));
    const codeLike = meant.filter((word) => /[a-z]\d|_|[a-z][A-Z]/.test(word) && /^[\w-]+$/.test(word));
    const inside = [...pairs, ...codeLike.filter((word) => !/^[A-Z_]+$/.test(word))].flatMap(spelled);
    const distinctive = inside.filter(({ catalog, facts }) => !catalog.lookup.commonWords.includes(facts.code));
    return distinctive.length ? as("exact", distinctive) : guess(core);
  }

  return { read, spelled, near };
}
