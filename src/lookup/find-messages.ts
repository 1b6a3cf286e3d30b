import { escapeRegExp } from "../text/regexp.ts";
import { behind, quote } from "./context.ts";
import type { Needle } from "./hit.ts";
import type { Known, LookupIndex } from "./lookup-index.ts";
import { gram } from "./needles.ts";

/** The most characters that one * stands for, and the most parts of a fragment that are compared. */
const wildcardReach = 300;
const partsEachSide = 4;

/** A title of fewer words, such as "Permission denied", is one that any program might print. */
const distinctiveWords = 4;

const tolerant = (part: string) =>
  part
    .split(/["']/)
    .map((run) => escapeRegExp(run).replaceAll("\\\\", "\\\\{1,16}"))
    .join(quote)
    .replaceAll(`${quote}:`, `${quote}: ?`);

/** Compares a fragment outwards from a run of its fixed text. Each part takes the nearest place: no backtracking. */
function matcher(before: string, run: string, after: string) {
  const gap = (place: number) => (place ? `[^\\n]{0,${wildcardReach}}?` : "");
  const parts = (list: string[]) => list.slice(0, partsEachSide).map(tolerant);
  const leftwards = parts(before.split("*").reverse()).map((part, i) => new RegExp(`(?<=(${part}${gap(i)}))`, "y"));
  const rightwards = parts(after.split("*")).map((part, i) => new RegExp(`(${gap(i)}${part})`, "y"));

  const extend = (text: string, start: number, patterns: RegExp[], direction: number) => {
    let at = start;
    for (const pattern of patterns) {
      pattern.lastIndex = at;
      const length = pattern.exec(text)?.[1]?.length;
      if (length === undefined) return undefined;
      at += direction * length;
    }
    return at;
  };
  return (text: string, start: number) => {
    const to = extend(text, start + run.length, rightwards, 1);
    const from = to === undefined ? undefined : extend(text, start, leftwards, -1);
    return from === undefined || to === undefined ? undefined : { from, to };
  };
}

type Span = { start: number; end: number; from: number; to: number };

/** The needle is the fragment's longest run that JSON quoting leaves alone. */
function fragmentNeedle(fragment: string, toHit: (span: Span, text: string) => ReturnType<Needle["value"]>): Needle[] {
  const longest = fragment.split(/[*"'\\]/).reduce((best, run) => (run.length > best.length ? run : best));
  const run = longest.slice(0, 100);
  if (run.length < gram) return [];
  const at = fragment.indexOf(run);
  let match: ReturnType<typeof matcher> | undefined;
  const value = (text: string, start: number) => {
    if (!text.startsWith(run, start)) return undefined;
    match ??= matcher(fragment.slice(0, at), run, fragment.slice(at + run.length, at + 500));
    const span = match(text, start);
    return span && toHit({ start, end: start + run.length, ...span }, text);
  };
  return [{ text: run, value }];
}

/** Titles are often message templates, with {0}, {name} or %s where a value goes. */
const titleFragment = (title: string) => title.replace(/\{\w*\}|%[sd]/g, "*").replace(/\.$/, "");

/** What a program prints before an error's message. One * in it stands for any text, such as a path. */
const errorNameSource = (name: string) => escapeRegExp(name).replace("\\*", `[^\\n]{0,${wildcardReach}}`);

export function messageNeedles(index: LookupIndex, codes: Known[]): Needle[] {
  const message = (known: Known, fragment: string, after?: (text: string, at: number) => boolean) =>
    fragmentNeedle(fragment, (span, text) =>
      after && !after(text, span.from)
        ? undefined
        : { kind: "message", known, weight: fragment.replaceAll("*", "").length, ...span },
    );
  const afterErrorName = new Map(
    index.catalogs.map((catalog) => [
      catalog,
      behind(`(?:${catalog.lookup.errorNames.map(errorNameSource).join("|")}): `),
    ]),
  );

  const messages = codes.flatMap((known) => {
    const { catalog, facts } = known;
    const needles = (facts.messages ?? []).flatMap((fragment) => message(known, fragment));
    if (!catalog.lookup.printsTitles || facts.replacedBy) return needles;
    const title = titleFragment(facts.title);
    if ((title.match(/\p{L}+|\*/gu)?.length ?? 0) >= distinctiveWords) needles.push(...message(known, title));
    else if (catalog.lookup.errorNames.length) needles.push(...message(known, title, afterErrorName.get(catalog)));
    return needles;
  });
  const hints = index.catalogs.flatMap(({ lookup }) =>
    lookup.hints.flatMap(({ messages, advice }) =>
      messages.flatMap((fragment) =>
        fragmentNeedle(fragment, ({ start, end }) => ({ kind: "hint", advice, start, end })),
      ),
    ),
  );
  return [...messages, ...hints];
}
