import type { Known } from "./lookup-index.ts";

type Place = { start: number; end: number };

/** A name that no catalog has, and what can be said about it. */
export interface Unknown {
  kind: "unknown" | "vendor";
  code: string;
  note(): string;
}

/** One thing found at one place in the text. */
export type Hit = Place &
  (
    | { kind: "field" | "mention"; known: Known }
    | { kind: "message"; known: Known; weight: number; from: number; to: number }
    | Unknown
    | { kind: "hint"; advice: string }
  );

/** Looks at a place where a needle stands, and says what it is, if anything. */
type Verify = (text: string, start: number) => Hit | undefined;

export interface Needle {
  text: string;
  value: Verify;
}

/** Reports the hits that start in [from, to). It reads no further than `margin` outside that. */
export type Finder = (text: string, from: number, to: number, found: (hit: Hit | undefined) => void) => void;

export const margin = 4096;

export function regexFinder(
  pattern: RegExp,
  verify: (text: string, match: RegExpExecArray) => Hit | undefined,
): Finder {
  return (text, from, to, found) => {
    pattern.lastIndex = from;
    for (let match = pattern.exec(text); match && match.index < to; match = pattern.exec(text)) {
      // Step by one, so that what is found never depends on where the text was cut.
      pattern.lastIndex = match.index + 1;
      found(verify(text, match));
    }
  };
}
