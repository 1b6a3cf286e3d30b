import { isPlain, numbered, sharedPrefix } from "../catalog/code-shapes.ts";
import { fits } from "../text/linear-regexp.ts";
import { escapeRegExp } from "../text/regexp.ts";
import { remembered } from "../text/remembered.ts";
import { afterQuote, endsWord, inErrorField, type Places, separator, startsWord } from "./context.ts";
import { unregisteredNote, vendorCode } from "./families.ts";
import { type Finder, type Hit, margin, type Needle, regexFinder, type Unknown } from "./hit.ts";
import { levelAt } from "./log-line.ts";
import type { IndexedCatalog, LookupIndex } from "./lookup-index.ts";
import { notesOf } from "./lookup-index.ts";
import type { Names } from "./names.ts";
import { gram } from "./needles.ts";

const token = /[a-z\d](?:[\w.-]{0,118}\w)?/iy;

const soundsLikeFailure = (name: string) =>
  /(?<![a-z])(?:no|not|too|bad|un[a-z]+|in(?:valid|sufficient))(?![a-z])|err|fail|denied|declined|refused|reject|missing|exceed|expired|timeout|required|mismatch|conflict|forbidden/i.test(
    name,
  );

/** Any program has fields called "code", so a name in one is reported only if something says that it is an error. */
function isGivenAsError(text: string, start: number, name: string): boolean {
  const level = levelAt(text, start);
  return level === "error" || (level !== "info" && (inErrorField(text, start) || soundsLikeFailure(name)));
}

/** Looking for a literal is ten times quicker than the quickest expression. */
function onlyWith(literal: string, find: Finder): Finder {
  return (text, from, to, found) => text.includes(literal) && find(text, from, to, found);
}

/** Names that no catalog has: those in a code's place, and those that start as only one catalog's codes do. */
export function unknownFinders(places: Places, index: LookupIndex, names: Names) {
  const named = index.catalogs.filter(({ codes }) => codes.some(({ code }) => !numbered(code)));
  const prefixes = new Map(named.map((catalog) => [catalog, sharedPrefix(catalog.codes.map(({ code }) => code))]));

  function noteOn(code: string, catalog: IndexedCatalog): string {
    const prefix = prefixes.get(catalog);
    return prefix && code.startsWith(prefix)
      ? unregisteredNote(index, catalog, code)
      : notesOf(index).foreign({ code });
  }

  const unknownName = remembered((code): Unknown | undefined => {
    if (names.alike(code).length || numbered(code)) return undefined;
    const catalog = named.find(({ pattern }) => fits(pattern, code));
    return catalog ? { kind: "unknown", code, note: () => noteOn(code, catalog) } : vendorCode(index, code, named);
  });

  function unknownAt(text: string, start: number, inField: boolean): Extract<Hit, Unknown> | undefined {
    token.lastIndex = start;
    const code = token.exec(text)?.[0] ?? "";
    const end = start + code.length;
    const unknown = unknownName(code);
    if (!unknown || !endsWord(text, end)) return undefined;
    const quoted = afterQuote(text, start);
    // A plain word is more likely a message, and a bare number a status.
    const isMessageOrStatus = isPlain(code) && !(quoted && /\d/.test(code));
    // Unquoted, a dotted name is more likely a file, a host or an event.
    const isFileOrEvent = unknown.kind === "vendor" && !code.includes("_") && !(quoted && inField);
    return isMessageOrStatus || isFileOrEvent ? undefined : { ...unknown, start, end };
  }

  /** What follows `lead`, which may itself stand before `from`. */
  function after(lead: string, flags: string, counts: Places["inField"]): Finder {
    const find = regexFinder(
      new RegExp(`(?:${lead})(?=\\d{0,9}[a-zA-Z][\\w.-]|(?<=["'])\\d)`, flags),
      (text, match) => {
        const start = match.index + match[0].length;
        const hit = unknownAt(text, start, true);
        return hit && counts(text, start) && isGivenAsError(text, start, hit.code) ? hit : undefined;
      },
    );
    return (text, from, to, found) =>
      find(text, Math.max(0, from - margin / 8), to, (hit) => hit && hit.start >= from && hit.start < to && found(hit));
  }

  const keys = new Set(["code", "error", ...named.flatMap(({ lookup }) => lookup.codeFields.map(escapeRegExp))]);
  const afterStatus = after(String.raw`HTTP [45]\d\d `, "g", places.announced);
  // Each on its own runs several times quicker than all in one expression.
  const finders = [
    after(`(?:${[...keys].join("|")})${separator}`, "gi", places.inField),
    onlyWith("HTTP ", afterStatus),
  ];
  const needles: Needle[] = named
    .flatMap((catalog) => [...(catalog.vendor?.prefixes ?? []), prefixes.get(catalog) ?? ""])
    .filter((prefix) => prefix.length >= gram)
    .map((prefix) => ({
      text: prefix,
      value: (text, start) =>
        text.startsWith(prefix, start) && startsWord(text, start) ? unknownAt(text, start, false) : undefined,
    }));
  return { finders: named.length ? finders : [], needles };
}
