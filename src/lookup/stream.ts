import { type Finder, type Hit, margin, type Needle } from "./hit.ts";
import { needleSearch } from "./needles.ts";

export function needleFinder(needles: Needle[]): Finder {
  const search = needleSearch(needles);
  return (text, from, to, found) => search(text, from, to, (verify, start) => found(verify(text, start)));
}

/** A hit, the text around it, where that text starts in the whole, and the hit's line. */
export type Listener = (hit: Hit, text: string, offset: number, line: number) => void;

const block = 1 << 16;

/** A carriage return ends a line by itself. One that comes last waits for what follows it. */
const withLineFeeds = (text: string) => (text.includes("\r") ? text.replace(/\r(?=[^\n])/g, "\n") : text);

/** A terminal shows nothing for these. A crash leaves runs of them, and so does UTF-16 that is added to a UTF-8 log. */
const withoutNuls = (text: string) => (text.includes("\0") ? text.replaceAll("\0", "") : text);

/**
 * Runs finders over text that arrives in chunks, in constant memory. A place is judged only once `margin`
 * characters on each side of it are at hand, so the hits are the same however the text is cut.
 * Text given as `before` and `after` is only context.
 */
export function hitStream(finders: Finder[], listener: Listener, before = "") {
  let text = before;
  let offset = 0;
  let done = before.length;
  let line = 1;

  function advance(to: number) {
    text = withLineFeeds(text);
    const hits: Hit[] = [];
    for (const find of finders) find(text, done, to, (hit) => hit && hits.push(hit));
    let lineEnd = text.indexOf("\n", done);
    const countLinesTo = (place: number) => {
      for (; lineEnd >= 0 && lineEnd < place; line++) lineEnd = text.indexOf("\n", lineEnd + 1);
    };
    for (const hit of hits.sort((a, b) => a.start - b.start || b.end - a.end)) {
      countLinesTo(hit.start);
      listener(hit, text, offset, line);
    }
    countLinesTo(to);
    const cut = Math.max(0, to - margin);
    [text, offset, done] = [text.slice(cut), offset + cut, to - cut];
  }

  return {
    write(chunk: string) {
      for (let at = 0; at < chunk.length; at += block) {
        // Joining makes one flat string, which reads far quicker than a concatenation.
        text = [text, withoutNuls(chunk.slice(at, at + block))].join("");
        if (text.length - done >= 2 * margin) advance(text.length - margin);
      }
    },
    end(after = "") {
      text += after;
      advance(text.length - after.length);
    },
    /** The number of line ends that have been passed. */
    lines: () => line - 1,
    /** The text that still waits to be judged, and what comes before it. */
    pending: () => ({ before: text.slice(0, done), rest: withLineFeeds(text.slice(done)) }),
  };
}
