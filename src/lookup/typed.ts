import { numbered } from "../catalog/code-shapes.ts";
import { splitNumber } from "../catalog/ranges.ts";
import { fits } from "../text/linear-regexp.ts";
import { fold, nearest, transposition } from "../text/spelling.ts";
import { allCodes, type IndexedCatalog, isCommon, type Known, type LookupIndex } from "./lookup-index.ts";

export type Certainty = "exact" | "message" | "guess";

/** Text is a typed query, and not a log, if it is one line of no more than this. */
export const longestQuery = 160;

const mostGuesses = 3;
const filler = /^(what|whats|is|does|mean|means|why|the|an?|error|err|code|explain|got|i|help|fix)$/i;

const mostAlike = 10;
const mostWords = 5;

const bareWords = (query: string) =>
  query
    .split(/\s+/)
    .map((word) => word.replace(/^[^\p{L}\d]+|[^\p{L}\d]+$/gu, ""))
    .filter(Boolean);

const isNameLike = (text: string) => /^[\w\s.:-]*$/.test(text);
const isCodeLike = (word: string) =>
  /[a-z]\d|_|[a-z][A-Z]/.test(word) && /^[\w-]+$/.test(word) && !/^[A-Z_]+$/.test(word);
const withoutClassAffix = (name: string) => name.replace(/^Err(or)?(?=[A-Z])|(?<=[a-z])(Error|Exception)$/, "");

/** Dotted names are events as often as codes. */
const isEventName = (text: string, found: Known[]) =>
  /[a-z]\.[a-z]/i.test(text) && !found.some(({ facts }) => facts.code.includes("."));

/** "Service Unavailable" is any server's status line. */
const isStatusLine = (text: string, found: Known[]) => /[A-Z].* /.test(text) && found.some(isCommon);

/** Pairs of words such as "ab 1234". */
const lettersThenNumber = (words: string[]) =>
  words
    .slice(1)
    .map((word, place) => `${words[place]} ${word}`)
    .filter((pair) => /^[a-z]+ \d{3,}$/i.test(pair));

function groupBy(codes: Known[], key: (known: Known) => string): Map<string, Known[]> {
  const groups = new Map<string, Known[]>();
  for (const known of codes) groups.set(key(known), [...(groups.get(key(known)) ?? []), known]);
  groups.delete("");
  return groups;
}

export interface Typed {
  matches: { known: Known; certainty: Certainty }[];
  unknown?: { code: string; catalog: IndexedCatalog; kind?: "vendor" };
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
    const host = text.includes("_") && index.catalogs.find(({ vendor }) => vendor && fits(vendor.pattern, text));
    if (host) return { code: text, catalog: host, kind: "vendor" };
    const [, prefix = "", , digits] = numbered(text) ?? [];
    for (const catalog of prefix ? index.catalogs : []) {
      const names = [...catalog.ranges.map(({ from }) => from), ...catalog.codes.map(({ code }) => code)];
      const sibling = names.map((name) => splitNumber(name).prefix).find((other) => fold(other) === fold(prefix));
      if (sibling && fits(catalog.pattern, sibling + digits)) return { code: sibling + digits, catalog };
    }
    return undefined;
  }

  let phrases: Map<Known, string> | undefined;
  let vocabulary: Set<string> | undefined;

  /** The codes whose name or title has these words in a row, once the one misspelt among them is put right. */
  function byCorrectedWords(text: string): Known[] {
    const wordsOf = (phrase: string) => phrase.toLowerCase().match(/[a-z]+|\n/g) ?? [];
    phrases ??= new Map(
      codes.map((known) => [known, ` ${wordsOf(`${known.facts.code}\n${known.facts.title}`).join(" ")} `]),
    );
    vocabulary ??= new Set([...phrases.values()].flatMap((phrase) => phrase.split(" ")));
    const words = wordsOf(text);
    const [wrong = "", ...alsoWrong] = words.filter((word) => !vocabulary?.has(word));
    if (words.length < 2 || wrong.length < 4 || alsoWrong.length || /\d/.test(text)) return [];
    const corrections = nearest(wrong, vocabulary, 1.4)
      // "limits" is no slip for "limit".
      .filter((word) => `${word}s` !== wrong && `${word}d` !== wrong)
      .map((right) => ` ${words.map((word) => (word === wrong ? right : word)).join(" ")} `);
    const found = [...phrases].filter(([, phrase]) => corrections.some((correction) => phrase.includes(correction)));
    return found.length > mostGuesses ? [] : found.map(([known]) => known);
  }

  function guess(text: string): Typed {
    const { length } = fold(text);
    const unknown = unregistered(text);
    // A well-formed code that is not registered is most likely just that. Only swapped digits suggest otherwise.
    if (unknown) return { ...as("guess", near(text, transposition)), unknown };
    if (length < 5) return { matches: [] };
    const misspelt = near(text, /\d\d/.test(text) ? 1 : length < 9 ? 1.4 : length < 16 ? 2 : 2.8);
    return as("guess", misspelt.length ? misspelt : byCorrectedWords(text));
  }

  /** The query is one code, perhaps with filler words, or as the name of a class. */
  function bySpelling(whole: string, core: string): Typed | undefined {
    for (const text of new Set([whole, core, withoutClassAffix(core)])) {
      const found = isNameLike(text) ? spelled(text) : [];
      // A class such as NotFoundException is any program's.
      const borrowed = text !== whole && text !== core && found.some(isCommon);
      const doubtful = isEventName(text, found) || isStatusLine(text, found);
      if (found.length && !borrowed) return as(doubtful ? "guess" : "exact", found);
    }
    return undefined;
  }

  function byNumber(core: string): Typed | undefined {
    if (!/^\d{3,}$/.test(core)) return undefined;
    const found = codes.filter(({ facts }) => splitNumber(facts.code).digits === core);
    return as(found.length > 1 ? "guess" : "exact", found.slice(0, mostAlike));
  }

  function byTitle(query: string): Typed | undefined {
    const titled = codes.filter(
      ({ facts }) => facts.title.length < 2 * query.length && fold(facts.title) === fold(query),
    );
    return titled.length && fold(query) ? as("message", titled.slice(0, mostAlike)) : undefined;
  }

  function amongWords(words: string[]): Typed | undefined {
    const distinctive = [...lettersThenNumber(words), ...words.filter(isCodeLike)]
      .flatMap(spelled)
      .filter((known) => !isCommon(known));
    return distinctive.length ? as("exact", distinctive) : undefined;
  }

  /** With `foundInText`, the query has been answered as a log, and only a whole spelling can better that. */
  function read(query: string, foundInText: boolean): Typed {
    const words = bareWords(query);
    const meant = words.filter((word) => !filler.test(word));
    const [whole, core] = [words.join(" "), meant.join(" ")];
    if (foundInText && !isNameLike(whole)) return { matches: [] };
    const named = bySpelling(whole, core) ?? byNumber(core) ?? byTitle(query);
    if (named) return named;
    return foundInText || meant.length > mostWords ? { matches: [] } : (amongWords(meant) ?? guess(core));
  }

  return { read, spelled, near };
}
