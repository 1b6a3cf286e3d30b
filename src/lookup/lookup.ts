import { rangeOf, spanLabel } from "../catalog/ranges.ts";
import { pageUrl } from "../catalog/urls.ts";
import { codeFinders } from "./find-codes.ts";
import { messageNeedles } from "./find-messages.ts";
import type { Finder } from "./hit.ts";
import type { IndexedCatalog, Known, LookupIndex } from "./lookup-index.ts";
import { bestFirst, onlyByMessage } from "./ranking.ts";
import { readEnvelopes } from "./read-envelope.ts";
import { hitStream, needleFinder } from "./stream.ts";
import { type Evidence, type Excerpt, type Totals, tally } from "./tally.ts";
import { type Certainty, longestQuery, typedLookup } from "./typed.ts";

export interface Match {
  catalog: string;
  code: string;
  url: string;
  certainty: Certainty;
  /** The number of lines that it is on, and the first of them, counted from 1. */
  count: number;
  firstLine: number;
  title: string;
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
  matches: Match[];
  /** Codes that no catalog has: unregistered ones and vendors' own. */
  unknown: string[];
  /** What can be said about those, and about text that hides its code. */
  notes: string[];
}

function unknownNote({ code, catalog, kind }: { code: string; catalog: IndexedCatalog; kind?: string }): string {
  if (kind === "vendor")
    return `\`${code}\` is a vendor code, which ${catalog.name} does not register. ${catalog.vendor?.advice}`;
  const range = rangeOf(catalog.ranges, code);
  const owner = range ? ` It lies in ${spanLabel(range)}, which ${range.owner} owns.` : "";
  return `\`${code}\` is unknown: the ${catalog.name} catalog does not have it.${owner}`;
}

/** Text in, matches out. The browser and the CLI run this same code. */
export function createLookup(index: LookupIndex) {
  const typed = typedLookup(index);
  let finders: Finder[] | undefined;

  function prepare(): Finder[] {
    const codes = codeFinders(index, false);
    return [...codes.finders, needleFinder([...codes.needles, ...messageNeedles(index)])];
  }

  function toMatch(known: Known, certainty: Certainty, evidence?: Evidence): Match {
    const { catalog, facts } = known;
    const { was, notes, faults } = readEnvelopes(known, evidence?.surroundings ?? []);
    return {
      catalog: catalog.id,
      code: facts.code,
      url: pageUrl(index.urls, `${catalog.id}/${facts.slug ?? facts.code}`),
      certainty,
      count: evidence?.count ?? 1,
      firstLine: evidence?.firstLine ?? 1,
      title: facts.title,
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

  function answer({ codes, unknowns, hints }: Totals): Answer {
    return {
      matches: bestFirst(codes).map((found) => toMatch(found, onlyByMessage(found) ? "message" : "exact", found)),
      unknown: unknowns.map(({ code }) => code),
      notes: [...unknowns.map(unknownNote), ...(codes.length || unknowns.length ? [] : hints)],
    };
  }

  /** Reads a log chunk by chunk. For a part of a log, give the text `before` it, and take `totals` with the text after. */
  function scan(before = "") {
    finders ??= prepare();
    const sums = tally();
    const stream = hitStream(finders, sums.add, before);
    const totals = (after = "") => sums.finish(stream.end(after));
    return { write: stream.write, totals, end: () => answer(totals()) };
  }

  function scanWhole(text: string): Answer {
    const log = scan();
    log.write(text);
    return log.end();
  }

  /** Answers a whole text, be it a log or a typed query. */
  function identify(text: string): Answer {
    const query = text.length > 4 * longestQuery ? text : text.trim();
    if (query.length > longestQuery || query.includes("\n")) return scanWhole(text);
    // A code typed exactly is the commonest query, and needs none of the finders to be built.
    const exact = typed.spelled(query).filter(({ facts }) => facts.code === query);
    if (exact.length) return { matches: exact.map((known) => toMatch(known, "exact")), unknown: [], notes: [] };

    const asLog = scanWhole(text);
    const { matches, unknown } = typed.read(query, asLog.matches.length > 0);
    const found = matches.map(({ known, certainty }) => toMatch(known, certainty));
    const rest = unknown && !asLog.unknown.length ? { unknown: [unknown.code], notes: [unknownNote(unknown)] } : asLog;
    if (found[0]?.certainty === "exact") return { matches: found, unknown: [], notes: [] };
    const others = found.filter(({ url }) => !asLog.matches.some((match) => match.url === url));
    return { matches: [...asLog.matches, ...others], unknown: rest.unknown, notes: rest.notes };
  }

  /** Near codes for a link that leads nowhere: more than `identify` would venture. */
  const nearCodes = (text: string) =>
    typed.near(text.slice(0, longestQuery), Math.max(1.4, text.length / 5)).map((known) => toMatch(known, "guess"));

  /** The codes that `text` spells, whatever its case and punctuation. Never a guess. */
  const spelled = (text: string) => typed.spelled(text).map((known) => toMatch(known, "exact"));

  return { scan, answer, identify, spelled, nearCodes };
}

export type Lookup = ReturnType<typeof createLookup>;
