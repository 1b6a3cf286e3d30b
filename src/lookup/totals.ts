import type { Excerpt, NearbyText } from "./excerpt.ts";
import { type Level, levels } from "./log-line.ts";

/** All that a log says of one code. */
export interface Evidence {
  kinds: Set<"field" | "mention" | "message">;
  /** The loudest of its lines. */
  level: Level;
  /** The length of the longest message fragment seen. */
  weight: number;
  count: number;
  firstLine: number;
  lastLine: number;
  excerpt: Excerpt;
  surroundings: NearbyText[];
}

/** All that is kept of a log. Codes are given by their ids, so that it can pass between threads. */
export interface Totals {
  codes: Map<number, Evidence>;
  /** Codes that are named in advice, which is no sign that they occurred. */
  advised: Set<number>;
  /** Names that no catalog has, and what can be said of each. */
  unknowns: Map<string, string>;
  hints: Set<string>;
  lines: number;
}

export const most = { unknown: 100, surroundings: 8 };

export const noTotals = (): Totals => ({
  codes: new Map(),
  advised: new Set(),
  unknowns: new Map(),
  hints: new Set(),
  lines: 0,
});

export const louder = (a: Level, b: Level) => (levels.indexOf(a) > levels.indexOf(b) ? a : b);

function mergeEvidence(earlier: Evidence, later: Evidence): Evidence {
  return {
    ...earlier,
    kinds: new Set([...earlier.kinds, ...later.kinds]),
    level: louder(earlier.level, later.level),
    weight: Math.max(earlier.weight, later.weight),
    count: earlier.count + later.count,
    lastLine: later.lastLine,
    surroundings: [...earlier.surroundings, ...later.surroundings].slice(0, most.surroundings),
  };
}

/** The totals of one text followed by another. */
export function mergeTotals(first: Totals, second: Totals): Totals {
  const codes = new Map(first.codes);
  for (const [id, own] of second.codes) {
    const later = { ...own, firstLine: first.lines + own.firstLine, lastLine: first.lines + own.lastLine };
    const earlier = codes.get(id);
    codes.set(id, earlier ? mergeEvidence(earlier, later) : later);
  }
  const fresh = [...second.unknowns].filter(([name]) => !first.unknowns.has(name));
  return {
    codes,
    advised: new Set([...first.advised, ...second.advised]),
    unknowns: new Map([...first.unknowns, ...fresh].slice(0, most.unknown)),
    hints: new Set([...first.hints, ...second.hints]),
    lines: first.lines + second.lines,
  };
}
