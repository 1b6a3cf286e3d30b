import { colours } from "./context.ts";
import type { Hit } from "./hit.ts";

/* The little of a log's own text that outlives the scan. */

export interface Excerpt {
  before: string;
  match: string;
  after: string;
}

/** The text on each side of a code in a code field, kept to read its envelope from. */
export interface NearbyText {
  before: string;
  after: string;
}

const reach = { envelope: 2000, before: 70, after: 130 };

/** A slice keeps the whole of its parent string alive; a clone does not. */
export const detached = <T>(value: T) => structuredClone(value);

export function excerptOf(text: string, start: number, end: number): Excerpt {
  const clean = (part: string) => part.replace(colours, "").replace(/[\p{Cc}\p{Bidi_Control}]/gu, " ");
  const linesBefore = text.slice(Math.max(0, start - 3 * reach.before), start).split("\n");
  const before = clean(linesBefore.at(-1) ?? "").trimStart();
  const after = clean(text.slice(end, end + 3 * reach.after).split("\n")[0] ?? "").trimEnd();
  return detached({
    before: before.length > reach.before ? `…${before.slice(-reach.before)}` : before,
    match: clean(text.slice(start, end)),
    after: after.length > reach.after ? `${after.slice(0, reach.after)}…` : after,
  });
}

export const nearbyText = (text: string, { start, end }: Hit): NearbyText =>
  detached({
    before: text.slice(Math.max(0, start - reach.envelope), start),
    after: text.slice(start, end + reach.envelope),
  });
