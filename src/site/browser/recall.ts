import type { Lookup, Match, Related } from "../../lookup/lookup.ts";
import { toMatch, toRelated } from "../../lookup/match.ts";
import type { Findings } from "./read-input.ts";

type Named = Pick<Related, "catalog" | "code">;

/** What the browser's history keeps of an answer: codes and line numbers, and none of the text. */
export interface Memory {
  matches: (Named & Pick<Match, "certainty">)[];
  related: Named[];
  places: Findings["places"];
}

export function memoryOf({ answer: { matches, related }, places }: Findings): Memory | undefined {
  if (!matches.length && !related.length) return undefined;
  return {
    matches: matches.map(({ catalog, code, certainty }) => ({ catalog, code, certainty })),
    related: related.map(({ catalog, code }) => ({ catalog, code })),
    places,
  };
}

export const codeNamed = ({ names }: Lookup, { catalog, code }: Named) =>
  names.alike(code).find(({ known }) => known.catalog.id === catalog && known.facts.code === code)?.known;

export function recall(lookup: Lookup, memory: Memory): Findings {
  const codes = (named: Named) => [codeNamed(lookup, named) ?? []].flat();
  const matches = memory.matches.flatMap((match) => codes(match).map((known) => toMatch(known, match.certainty)));
  const related = memory.related.flatMap(codes).map(toRelated);
  return { answer: { matches, related, unknown: [], notes: [] }, places: memory.places, refusals: [] };
}
