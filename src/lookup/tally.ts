import { colours } from "./context.ts";
import type { Hit } from "./hit.ts";
import type { Known } from "./lookup-index.ts";
import type { Listener } from "./stream.ts";

export interface Excerpt {
  before: string;
  match: string;
  after: string;
}

/** The text on each side of a code in a code field, kept to read its envelope from. */
export interface Surroundings {
  before: string;
  after: string;
}

export interface Evidence {
  kinds: Set<"field" | "mention" | "message">;
  /** The length of the longest message fragment seen. */
  weight: number;
  count: number;
  firstLine: number;
  lastLine: number;
  excerpt: Excerpt;
  surroundings: Surroundings[];
}

const most = { unknown: 100, surroundings: 8, envelope: 2000, before: 70, after: 130 };

/** A slice keeps the whole of its parent string alive; a clone does not. */
const detached = <T>(value: T) => structuredClone(value);

function excerptOf(text: string, start: number, end: number): Excerpt {
  const clean = (part: string) => part.replace(colours, "").replace(/[\p{Cc}\p{Bidi_Control}]/gu, " ");
  const before = clean(
    text
      .slice(Math.max(0, start - 3 * most.before), start)
      .split("\n")
      .at(-1) ?? "",
  ).trimStart();
  const after = clean(text.slice(end, end + 3 * most.after).split("\n")[0] ?? "").trimEnd();
  return detached({
    before: before.length > most.before ? `…${before.slice(-most.before)}` : before,
    match: clean(text.slice(start, end)),
    after: after.length > most.after ? `${after.slice(0, most.after)}…` : after,
  });
}

type KnownHit = Extract<Hit, { known: Known }>;
type UnknownHit = Extract<Hit, { code: string }>;

export interface Totals {
  codes: (Evidence & Known)[];
  unknowns: UnknownHit[];
  hints: string[];
  lines: number;
}

/** The totals of a text whose lines were scanned in two parts. */
export function mergeTotals(first: Totals, second: Totals): Totals {
  const keyOf = ({ catalog, facts }: Known) => `${catalog.id}/${facts.code}`;
  const codes = new Map(first.codes.map((evidence) => [keyOf(evidence), evidence]));
  for (const later of second.codes) {
    const earlier = codes.get(keyOf(later));
    codes.set(keyOf(later), {
      ...(earlier ?? { ...later, firstLine: first.lines + later.firstLine }),
      kinds: new Set([...(earlier?.kinds ?? []), ...later.kinds]),
      weight: Math.max(earlier?.weight ?? 0, later.weight),
      count: (earlier?.count ?? 0) + later.count,
      surroundings: [...(earlier?.surroundings ?? []), ...later.surroundings].slice(0, most.surroundings),
    });
  }
  const fresh = second.unknowns.filter(({ code }) => !first.unknowns.some((other) => other.code === code));
  return {
    codes: [...codes.values()],
    unknowns: [...first.unknowns, ...fresh].slice(0, most.unknown),
    hints: [...new Set([...first.hints, ...second.hints])],
    lines: first.lines + second.lines,
  };
}

/** Sums up hits by code, in memory bounded by the size of the registry. */
export function tally() {
  const codes = new Map<Known["facts"], Evidence & Known>();
  const unknowns = new Map<string, UnknownHit>();
  const hints = new Set<string>();
  /** Of messages that overlap, only the longest counts, so each waits for the next hit. */
  let waiting: { weight: number; until: number; line: number; commit: () => void } | undefined;

  function record(hit: KnownHit, text: string, line: number) {
    const { start, end, known } = hit;
    let evidence = codes.get(known.facts);
    if (!evidence) {
      const excerpt = hit.kind === "message" ? excerptOf(text, hit.from, hit.to) : excerptOf(text, start, end);
      evidence = {
        ...known,
        kinds: new Set(),
        weight: 0,
        count: 0,
        firstLine: line,
        lastLine: 0,
        excerpt,
        surroundings: [],
      };
      codes.set(known.facts, evidence);
    }
    evidence.kinds.add(hit.kind);
    if (hit.kind === "message") evidence.weight = Math.max(evidence.weight, hit.weight);
    if (line > evidence.lastLine) evidence.count++;
    evidence.lastLine = line;
    if (hit.kind === "field" && known.catalog.envelope && evidence.surroundings.length < most.surroundings) {
      const [before, after] = [
        text.slice(Math.max(0, start - most.envelope), start),
        text.slice(start, end + most.envelope),
      ];
      evidence.surroundings.push(detached({ before, after }));
    }
  }

  function settle() {
    waiting?.commit();
    waiting = undefined;
  }

  const add: Listener = (hit, text, offset, line) => {
    if (waiting && line > waiting.line) settle();
    if (hit.kind === "hint") hints.add(hit.advice);
    else if ("code" in hit) {
      if (unknowns.size < most.unknown && !unknowns.has(hit.code)) {
        const code = detached(hit.code);
        unknowns.set(code, { ...hit, code });
      }
    } else if (hit.kind !== "message") record(hit, text, line);
    else {
      if (waiting && offset + hit.from >= waiting.until) settle();
      if (waiting && waiting.weight >= hit.weight) return;
      waiting = { weight: hit.weight, until: offset + hit.to, line, commit: () => record(hit, text, line) };
    }
  };

  return {
    add,
    finish(lines: number): Totals {
      settle();
      return { codes: [...codes.values()], unknowns: [...unknowns.values()], hints: [...hints], lines };
    },
  };
}
