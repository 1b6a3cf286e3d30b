import type { Lookup, Match, Related } from "../../lookup/lookup.ts";
import { toMatch, toRelated } from "../../lookup/match.ts";
import type { Findings } from "./read-input.ts";

type Named = Pick<Related, "catalog" | "code">;

/** What the browser's history keeps of an answer: codes, line numbers and files' names, and none of the text. */
export interface Memory extends Omit<Findings, "answer"> {
  matches: (Named & Pick<Match, "certainty">)[];
  related: Named[];
}

export function memoryOf({ answer: { matches, related }, ...reading }: Findings): Memory | undefined {
  if (!matches.length && !related.length) return undefined;
  return {
    matches: matches.map(({ catalog, code, certainty }) => ({ catalog, code, certainty })),
    related: related.map(({ catalog, code }) => ({ catalog, code })),
    ...reading,
  };
}

export const codeNamed = ({ names }: Lookup, { catalog, code }: Named) =>
  names.alike(code).find(({ known }) => known.catalog.id === catalog && known.facts.code === code)?.known;

export function recall(lookup: Lookup, memory: Memory): Findings {
  const codes = (named: Named) => [codeNamed(lookup, named) ?? []].flat();
  const matches = memory.matches.flatMap((match) => codes(match).map((known) => toMatch(known, match.certainty)));
  const related = memory.related.flatMap(codes).map(toRelated);
  const { places, refusals } = memory;
  return { answer: { matches, related, unknown: [], notes: [] }, places, refusals };
}
