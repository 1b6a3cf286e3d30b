import { isPlain, numbered, sharedPrefix } from "../catalog/code-shapes.ts";
import { fits } from "../text/linear-regexp.ts";
import { escapeRegExp } from "../text/regexp.ts";
import { fold } from "../text/spelling.ts";
import { afterQuote, endsWord, type Places, separator, startsWord, thrown } from "./context.ts";
import { type Finder, type Hit, margin, type Needle, regexFinder } from "./hit.ts";
import { allCodes, type IndexedCatalog, type LookupIndex } from "./lookup-index.ts";
import { gram } from "./needles.ts";

const token = /[a-z\d](?:[\w.-]{0,118}\w)?/iy;

/** Names that no catalog has: those in a code's place, and those that start as only one catalog's codes do. */
export function unknownFinders(places: Places, index: LookupIndex, inSource: boolean) {
  const names = new Set(allCodes(index).map(({ facts }) => fold(facts.code)));
  const named = index.catalogs.filter(({ codes }) => codes.some(({ code }) => !numbered(code)));

  function unknownAt(text: string, start: number, inField: boolean, catalogs: IndexedCatalog[]): Hit | undefined {
    token.lastIndex = start;
    const code = token.exec(text)?.[0] ?? "";
    const place = { code, start, end: start + code.length };
    if (names.has(fold(code)) || numbered(code) || !endsWord(text, place.end)) return undefined;
    const quoted = afterQuote(text, start);
    if (inSource && inField && !quoted) return undefined;
    const catalog = catalogs.find(({ pattern }) => fits(pattern, code));
    // A plain word is more likely a message, and a bare number a status.
    if (catalog)
      return isPlain(code) && !(quoted && /\d/.test(code)) ? undefined : { kind: "unknown", catalog, ...place };
    // Unquoted, a dotted name is more likely a file, a host or an event.
    const vendor = catalogs.find(({ vendor }) => vendor && fits(vendor.pattern, code));
    return vendor && (code.includes("_") || (quoted && inField))
      ? { kind: "vendor", catalog: vendor, ...place }
      : undefined;
  }

  /** What follows `lead`, which may itself stand before `from`. */
  function after(lead: string, flags: string, counts: Places["inField"]): Finder {
    const find = regexFinder(
      new RegExp(`(?:${lead})(?=\\d{0,9}[a-zA-Z][\\w.-]|(?<=["'])\\d)`, flags),
      (text, match) => {
        const start = match.index + match[0].length;
        return counts(text, start) ? unknownAt(text, start, true, named) : undefined;
      },
    );
    return (text, from, to, found) =>
      find(text, Math.max(0, from - margin / 8), to, (hit) => hit && hit.start >= from && hit.start < to && found(hit));
  }

  const keys = new Set(["code", "error", ...named.flatMap(({ lookup }) => lookup.codeFields.map(escapeRegExp))]);
  // Each on its own runs several times quicker than all in one expression.
  const finders = [
    after(`(?:${[...keys].join("|")})${separator}`, "gi", places.inField),
    inSource ? after(thrown, "gi", places.inField) : after(String.raw`HTTP [45]\d\d `, "g", places.announced),
  ];
  const needles: Needle[] = named.flatMap((catalog) =>
    [...(catalog.vendor?.prefixes ?? []), sharedPrefix(catalog.codes.map(({ code }) => code))]
      .filter((prefix) => prefix.length >= gram)
      .map((prefix) => ({
        text: prefix,
        value: (text, start) =>
          text.startsWith(prefix, start) && startsWord(text, start)
            ? unknownAt(text, start, false, [catalog])
            : undefined,
      })),
  );
  return { finders: named.length ? finders : [], needles };
}
