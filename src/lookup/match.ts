import { pageUrl } from "../catalog/urls.ts";
import type { Excerpt } from "./excerpt.ts";
import type { Known } from "./lookup-index.ts";
import { readEnvelopes } from "./read-envelope.ts";
import type { Evidence } from "./totals.ts";
import type { Certainty } from "./typed.ts";

/** The number of lines that a code is on, and the first and last of them, counted from 1. */
export interface Lines {
  count: number;
  firstLine: number;
  lastLine: number;
}

/** A code's page. */
export interface Related {
  catalog: string;
  code: string;
  url: string;
  title: string;
}

export interface Match extends Related, Lines {
  catalogName: string;
  certainty: Certainty;
  /** Where several files were read: those that have it. The match's own lines are in the first. */
  files?: (Lines & { file: string })[];
  /** The start of its page's Suggestion, or of its explanation if it has none. */
  suggestion: string;
  retired: boolean;
  replacedBy: string[];
  retryable: boolean | null;
  /** The first of its statuses. */
  httpStatus: number | null;
  httpStatuses: number[];
  deprecated: boolean;
  excerpt: Excerpt | null;
  /** The old codes that its details point to. */
  was: string[];
  notes: string[];
  /** Where the pasted envelope breaks the catalog's rules. */
  faults: string[];
}

export interface Answer {
  /** The codes that the text has, best first. */
  matches: Match[];
  /** Codes that no catalog has: unregistered ones and vendors' own. */
  unknown: string[];
  /** What can be said about those, and about text that hides its code. */
  notes: string[];
  /** Pages that may help, though the text does not have their codes. */
  related: Related[];
}

export const routeOf = ({ catalog, facts }: Known) => `${catalog.id}/${facts.slug ?? facts.code}`;

export function toRelated(known: Known): Related {
  const { catalog, facts, urls } = known;
  return { catalog: catalog.id, code: facts.code, url: pageUrl(urls, routeOf(known)), title: facts.title };
}

export const linesOf = ({ count = 1, firstLine = 1, lastLine = 1 }: Partial<Lines> = {}): Lines => ({
  count,
  firstLine,
  lastLine,
});

export function toMatch(known: Known, certainty: Certainty, evidence?: Evidence): Match {
  const { catalog, facts } = known;
  const { was, notes, faults } = readEnvelopes(known, evidence?.surroundings ?? []);
  return {
    ...toRelated(known),
    catalogName: catalog.name,
    certainty,
    ...linesOf(evidence),
    suggestion: facts.suggestion,
    retired: Boolean(facts.replacedBy),
    replacedBy: facts.replacedBy ?? [],
    retryable: facts.retryable ?? null,
    httpStatus: facts.httpStatuses?.[0] ?? null,
    httpStatuses: facts.httpStatuses ?? [],
    deprecated: facts.deprecated ?? false,
    excerpt: evidence?.excerpt ?? null,
    was,
    notes: facts.note ? [...notes, facts.note] : notes,
    faults,
  };
}
