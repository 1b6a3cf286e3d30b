import { splitNumber } from "../catalog/ranges.ts";
import { fold, transposition } from "../text/spelling.ts";
import { isKey, joinedBefore } from "./context.ts";
import { wordCorrector } from "./corrected-words.ts";
import { type Families, familiesOf, vendorCode } from "./families.ts";
import type { Unknown } from "./hit.ts";
import { isLog } from "./log-line.ts";
import type { Known, LookupIndex } from "./lookup-index.ts";
import { isCommon, type Name, type Names } from "./names.ts";
import { mostGuesses, slipsFrom, tolerance } from "./near.ts";

export type Certainty = "exact" | "message" | "guess";

/** A query may be a code or a title as a whole if it is one line of no more than this. */
export const longestQuery = 160;

const mostAlike = 10;
const mostWords = 5;
const filler = /^(what|whats|is|does|mean|means|why|the|an?|error|err|code|explain|got|i|help|fix)$/i;

const bareWords = (query: string) =>
  query
    .split(/\s+/)
    .map((word) => word.replace(/^[^\p{L}\d]+|[^\p{L}\d]+$/gu, ""))
    .filter(Boolean);

/** The characters that a person would not put between the words of a name, unless the name has them. */
const oddCharacters = (text: string) => text.match(/[^\p{L}\p{M}\p{N}\p{Pd}\s_.:]/gu) ?? [];
const withoutClassAffix = (name: string) => name.replace(/^Err(or)?(?=[A-Z])|(?<=[a-z])(Error|Exception)$/, "");

/** Dotted names are events as often as codes. */
const isEventName = (text: string, found: Name[]) =>
  /[a-z]\.[a-z]/i.test(text) && !found.some((name) => name.text.includes("."));

/** "Service Unavailable" is any server's status line. */
const isStatusLine = (text: string, found: Name[]) =>
  /[A-Z].* /.test(text) && found.some((name) => isCommon(name) && !name.text.includes(" "));

/** A word that is no part of a path, a call or a dotted name. */
const freeWord = /(?<![\w/\\.@$-])[a-z][\w-]{2,60}(?![\w/(-]|\.\w)/gi;

/** With an underscore, a number or a capital inside. */
const isWrittenAsName = (word: string) => /[a-zA-Z]-?\d|_|[a-z][A-Z]/.test(word);

/** The words of a text that are written as names are, but for those of settings and counters. */
export function codeLikeWords(text: string): string[] {
  const words = [...text.matchAll(freeWord)].filter(
    ({ 0: word, index }) => isWrittenAsName(word) && !joinedBefore(text, index) && !isKey(text, index + word.length),
  );
  return [...new Set(words.map(([word]) => word))];
}

const lettersThenNumber = (text: string) => text.match(/\b[a-z]{1,20} \d{3,20}\b/gi) ?? [];

/** Constants in capitals are left to the finders, which see what stands around them. */
const isConstant = (word: string) => /^[A-Z_]+$/.test(word);

export interface Typed {
  codes: Known[];
  certainty: Certainty;
  unknown?: Unknown;
}

const as = (certainty: Certainty, codes: Known[]): Typed | undefined =>
  codes.length ? { codes: [...new Set(codes)], certainty } : undefined;
const codesOf = (names: Name[]) => names.map(({ known }) => known);

/** Reads what a person typed: a code in any spelling, its number, its title, or a typo. */
export function typedLookup(index: LookupIndex, names: Names) {
  const { codes } = names;
  const byCorrectedWords = wordCorrector(codes);

  /** The query is one code, perhaps with filler words, or as the name of a class. */
  function bySpelling(whole: string, core: string): Typed | undefined {
    for (const text of new Set([whole, core, withoutClassAffix(core)])) {
      const found = names.spelled(text).filter((name) => oddCharacters(text).every((odd) => name.text.includes(odd)));
      // A class such as NotFoundException is any program's.
      const borrowed = text !== whole && text !== core && found.some(isCommon);
      const doubtful = isEventName(text, found) || isStatusLine(text, found);
      if (found.length && !borrowed) return as(doubtful ? "guess" : "exact", codesOf(found));
    }
    return undefined;
  }

  function byNumber(core: string): Typed | undefined {
    if (!/^\d{3,}$/.test(core)) return undefined;
    const found = codes.filter(({ facts }) => facts.code.endsWith(core) && splitNumber(facts.code).digits === core);
    return as(found.length > 1 ? "guess" : "exact", found.slice(0, mostAlike));
  }

  function byTitle(query: string): Typed | undefined {
    const typed = fold(query);
    const isTitle = (title: string) => title.length < 2 * query.length && fold(title) === typed;
    return typed ? as("message", codes.filter(({ facts }) => isTitle(facts.title)).slice(0, mostAlike)) : undefined;
  }

  function spelledAmong(text: string): Known[] {
    const words = [...lettersThenNumber(text), ...codeLikeWords(text).filter((word) => !isConstant(word))];
    return codesOf(words.flatMap(names.spelled).filter((name) => !isCommon(name)));
  }

  /** In a sentence, a name is more often the writer's own. One more digit or another ending makes another name. */
  function misspeltAmong(text: string): Known[] {
    const strange = codeLikeWords(text).filter((word) => !names.alike(word).length && !unregistered(word));
    return strange.slice(0, mostGuesses).flatMap((word) => {
      const isNumbered = /\d\d/.test(word);
      const slips = slipsFrom(names, word, isNumbered ? transposition : Math.min(tolerance(word), 1.4));
      return slips.filter(({ facts }) => isNumbered || fold(facts.code).at(-1) === fold(word).at(-1));
    });
  }

  let families: Families | undefined;

  function unregistered(text: string): Unknown | undefined {
    families ??= familiesOf(index);
    return (text.includes("_") && vendorCode(index, text)) || families.unregistered(text);
  }

  function bySlip(core: string): Typed | undefined {
    const unknown = unregistered(core);
    // A well-formed code that is not registered is most likely just that. Only swapped digits suggest otherwise.
    if (unknown) return { codes: slipsFrom(names, core, transposition), certainty: "guess", unknown };
    if (!tolerance(core)) return undefined;
    return as("guess", slipsFrom(names, core, tolerance(core))) ?? as("guess", byCorrectedWords(core));
  }

  /** A short line, taken as a whole. */
  function asQuery(query: string, foundInText: boolean): Typed | undefined {
    const words = bareWords(query);
    const meant = words.filter((word) => !filler.test(word));
    const [whole, core] = [words.join(" "), meant.join(" ")];
    if (foundInText && oddCharacters(whole).length) return undefined;
    const named = bySpelling(whole, core) ?? byNumber(core) ?? byTitle(query);
    const isSettingOrPath = /=|\s\//.test(query);
    if (named || foundInText || meant.length > mostWords || isSettingOrPath) return named;
    return as("exact", spelledAmong(query)) ?? bySlip(core);
  }

  /** Sentences, of any length. A log gets no guess. */
  const asDescription = (text: string) =>
    isLog(text) ? undefined : as("guess", [...spelledAmong(text), ...misspeltAmong(text)].slice(0, mostAlike));

  /** With `foundInText`, the text has been answered as a log, and only a whole spelling can better that. */
  return function read(text: string, foundInText: boolean): Typed | undefined {
    const isQuery = text.length <= longestQuery && !/[\r\n]/.test(text);
    return (isQuery && asQuery(text, foundInText)) || (foundInText ? undefined : asDescription(text));
  };
}
