import { detached, excerptOf, nearbyText } from "./excerpt.ts";
import type { Hit } from "./hit.ts";
import { adviceEnd, type Level, levelAt, levels } from "./log-line.ts";
import type { Known } from "./lookup-index.ts";
import type { Listener } from "./stream.ts";
import { type Evidence, louder, most, noTotals, type Totals } from "./totals.ts";

type KnownHit = Extract<Hit, { known: Known }>;

function firstEvidence(hit: KnownHit, text: string, line: number): Evidence {
  const excerpt = hit.kind === "message" ? excerptOf(text, hit.from, hit.to) : excerptOf(text, hit.start, hit.end);
  const lines = { count: 0, firstLine: line, lastLine: 0 };
  return { kinds: new Set(), level: levels[0], weight: 0, ...lines, excerpt, surroundings: [] };
}

/** Told of each line that a code is on. */
export type OnLine = (known: Known, line: number) => void;

/** Sums up hits by code, in memory bounded by the size of the registry. */
export function tally(onLine?: OnLine) {
  const totals = noTotals();
  /** The line of the last hit, its level, and the code that it has in a field. */
  let current: { line: number; level: Level; owner?: Known } = { line: 0, level: "unstated" };
  /** The last name that was found, and the last advice, as places in the whole text. */
  let name = { start: 0, end: 0 };
  let advice = { searchedTo: 0, end: 0 };
  /** Of messages that overlap, only the longest counts, so each waits for the next hit. */
  let waiting: { weight: number; until: number; commit: () => void } | undefined;

  /** A line's being an error speaks for the code in its field, and not for whatever else it names. */
  function levelFor(known: Known): Level {
    const { level, owner = known } = current;
    return level === "error" && owner !== known ? "unstated" : level;
  }

  function record(hit: KnownHit, text: string) {
    const { known } = hit;
    const { line } = current;
    const evidence = totals.codes.get(known.id) ?? firstEvidence(hit, text, line);
    totals.codes.set(known.id, evidence);
    evidence.kinds.add(hit.kind);
    if (hit.kind === "field") current.owner = known;
    evidence.level = louder(evidence.level, levelFor(known));
    if (hit.kind === "message") evidence.weight = Math.max(evidence.weight, hit.weight);
    if (line > evidence.lastLine) {
      evidence.count++;
      evidence.lastLine = line;
      onLine?.(known, line);
    }
    if (hit.kind === "field" && known.catalog.envelope && evidence.surroundings.length < most.surroundings)
      evidence.surroundings.push(nearbyText(text, hit));
  }

  function settle() {
    waiting?.commit();
    waiting = undefined;
  }

  /** As "Invalid" is in "Invalid:Value", where both are codes. */
  function isInLongerName(start: number, end: number): boolean {
    const inside = end <= name.end && end - start < name.end - name.start;
    if (!inside) name = { start, end };
    return inside;
  }

  function isInAdvice(text: string, offset: number, start: number): boolean {
    const end = adviceEnd(text, advice.searchedTo - offset, start);
    advice = { searchedTo: offset + start, end: end === undefined ? advice.end : offset + end };
    return offset + start < advice.end;
  }

  const add: Listener = (hit, text, offset, line) => {
    if (hit.kind === "hint") return void totals.hints.add(hit.advice);
    if (hit.kind !== "message" && isInLongerName(offset + hit.start, offset + hit.end)) return;
    if (isInAdvice(text, offset, hit.start)) return void ("known" in hit && totals.advised.add(hit.known.id));
    if ("code" in hit) {
      if (totals.unknowns.size < most.unknown && !totals.unknowns.has(hit.code))
        totals.unknowns.set(detached(hit.code), detached(hit.note()));
      return;
    }
    if (line > current.line) {
      settle();
      current = { line, level: levelAt(text, hit.start) };
    }
    if (hit.kind !== "message") return record(hit, text);
    if (waiting && offset + hit.from >= waiting.until) settle();
    if (waiting && waiting.weight >= hit.weight) return;
    waiting = { weight: hit.weight, until: offset + hit.to, commit: () => record(hit, text) };
  };

  return {
    add,
    /** The totals once this many lines have been read to their end. */
    upTo(lines: number): Totals {
      if (lines >= current.line) settle();
      return { ...totals, lines };
    },
  };
}
