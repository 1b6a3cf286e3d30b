import { byWords } from "./by-words.ts";
import { complaintIn, isLog } from "./log-line.ts";
import type { Known, LookupIndex } from "./lookup-index.ts";
import { type Answer, linesOf, type Match, toMatch, toRelated } from "./match.ts";
import type { Names } from "./names.ts";
import { mostGuesses, nearCodes } from "./near.ts";
import { bestFirst, type Found, onlyByMessage, saysWhatWentWrong } from "./ranking.ts";
import { mergeTotals, noTotals, type Totals } from "./totals.ts";
import { codeLikeWords, typedLookup } from "./typed.ts";

/** What was read of one text. The text itself is kept only if it is short enough to be a person's description. */
export interface Reading {
  totals: Totals;
  text?: string | undefined;
}

export type FileReading = Reading & { file: string };

const mostRelated = 5;

const matchOf = (found: Found) => toMatch(found.known, onlyByMessage(found) ? "message" : "exact", found);

/** Turns what was read into answers. */
export function answerer(index: LookupIndex, names: Names) {
  const readTyped = typedLookup(index, names);
  const codesBy = (ids: Iterable<number>) => [...ids].flatMap((id) => names.codes[id] ?? []);

  const foundIn = ({ codes }: Totals): Found[] =>
    bestFirst([...codes].flatMap(([id, evidence]) => codesBy([id]).map((known) => ({ ...evidence, known }))));

  /** Codes near to unknown names, numbers in a sentence, codes named in advice, then pages that fit the words. */
  function relatedTo(matched: Known[], { unknowns, advised }: Totals, description: string) {
    const [words, typedNames] = isLog(description)
      ? [complaintIn(description), []]
      : [description, codeLikeWords(description)];
    const strange = [...unknowns.keys(), ...typedNames.filter((word) => !names.alike(word).length)];
    const near = strange.slice(0, mostGuesses).flatMap((name) => nearCodes(names, name));
    const numbers = isLog(description) ? [] : (description.match(/\b\d{4,20}\b/g) ?? []);
    const numbered = numbers.flatMap(names.spelled).map(({ known }) => known);
    const pages = new Set([...near, ...numbered, ...codesBy(advised), ...byWords(index, names.codes, words)]);
    for (const known of matched) pages.delete(known);
    return [...pages].slice(0, mostRelated).map(toRelated);
  }

  /** The answer to a code that is typed exactly, which needs none of the finders. */
  function exactly(text: string): Answer | undefined {
    const exact = names.spelled(text).filter((name) => name.text === text);
    if (!exact.length) return undefined;
    return { matches: exact.map(({ known }) => toMatch(known, "exact")), unknown: [], notes: [], related: [] };
  }

  function answer({ totals, text = "" }: Reading): Answer {
    const trimmed = text.trim();
    const exact = exactly(trimmed);
    if (exact) return exact;
    const found = foundIn(totals);
    const typed = readTyped(trimmed, found.length > 0);
    const typedMatches = (codes: Known[]) => codes.map((known) => toMatch(known, typed?.certainty ?? "guess"));
    if (typed?.certainty === "exact")
      return { matches: typedMatches(typed.codes), unknown: [], notes: [], related: [] };

    const others = typed?.codes.filter(({ id }) => !totals.codes.has(id)) ?? [];
    const unknowns = typed?.unknown ? new Map([[typed.unknown.code, typed.unknown.note()]]) : totals.unknowns;
    const matched = [...found.map(({ known }) => known), ...others];
    // Once a code says what went wrong, the words around it add only noise.
    const description = found.some(saysWhatWentWrong) ? "" : trimmed;
    return {
      matches: [...found.map(matchOf), ...typedMatches(others)],
      unknown: [...unknowns.keys()],
      notes: [...(found.length || unknowns.size ? unknowns.values() : totals.hints)],
      related: relatedTo(matched, { ...totals, unknowns }, description),
    };
  }

  /** One answer for several files, in which each match names the files that have it. */
  function answerFiles(readings: FileReading[]): Answer {
    if (readings[0] && readings.length === 1) return answer(readings[0]);
    // A file's last line may have no line end.
    const all = readings.map(({ totals }) => ({ ...totals, lines: totals.lines + 1 })).reduce(mergeTotals, noTotals());
    const inFiles = (found: Found): Match => {
      const files = readings.flatMap(({ file, totals }) => {
        const evidence = totals.codes.get(found.known.id);
        return evidence ? { file, ...linesOf(evidence) } : [];
      });
      return { ...matchOf(found), ...linesOf(files[0]), count: found.count, files };
    };
    return { ...answer({ totals: all }), matches: foundIn(all).map(inFiles) };
  }

  return { exactly, answer, answerFiles };
}
