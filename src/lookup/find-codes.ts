import { isPlain, numbered } from "../catalog/code-shapes.ts";
import { fits } from "../text/linear-regexp.ts";
import { escapeRegExp } from "../text/regexp.ts";
import { fold } from "../text/spelling.ts";
import * as around from "./context.ts";
import { unknownFinders } from "./find-unknown.ts";
import { type Finder, type Hit, type Needle, regexFinder } from "./hit.ts";
import { allCodes, type IndexedCatalog, isCommon, type Known, type LookupIndex } from "./lookup-index.ts";

/** Codes shorter than this would slow the needle search for all, so they are found by their shape. */
const shortestNeedle = 9;

/** What a registered code at this place amounts to. */
function judge(places: around.Places, known: Known, text: string, start: number, end: number): Hit | undefined {
  if (!around.startsWord(text, start) || !around.endsWord(text, end)) return undefined;
  const { code } = known.facts;
  const plain = isPlain(code);
  const hit = (kind: "field" | "mention") => ({ kind, known, start, end });
  const exact = text.startsWith(code, start);
  const linked = places.inLink(text, start);
  if (linked && (!plain || text[start - 1] === "/")) return hit("field");

  const member = around.isMember(text, start);
  const joined = (around.joinedBefore(text, start) && !member) || around.joinedAfter(text, end);
  if (isCommon(known) && !exact) return undefined;
  if (joined && !(exact && numbered(code) && text[start - 1] !== "+" && text[end] !== "+")) return undefined;
  if (around.isKey(text, end) && !numbered(code)) return undefined;
  if (plain && /[a-z]/.test(code) && around.inSentence(text, end)) return undefined;
  if (places.inField(text, start)) return hit(around.isCompared(text, start) ? "mention" : "field");
  // Brackets hold process ids and line numbers far more often than codes.
  const bracketedNumber = /^\d+$/.test(code) && text[start - 1] === "[";
  if (places.announced(text, start) && !bracketedNumber) return hit("field");
  return plain && !member ? undefined : hit("mention");
}

/** Codes of one shape, such as two letters and four digits, registered or not. */
function shapeFinder(places: around.Places, codes: Known[], catalogs: IndexedCatalog[], inSource: boolean): Finder {
  const byFold = new Map<string, Known[]>();
  const shapes = new Set<string>();
  const families = new Map<string, [string, IndexedCatalog]>();
  for (const known of codes) {
    const { code } = known.facts;
    const [, prefix, separator = ""] = numbered(code) ?? [];
    byFold.set(fold(code), [...(byFold.get(fold(code)) ?? []), known]);
    shapes.add(prefix ? `${escapeRegExp(prefix)}[-_.]?\\d\\d{1,20}` : escapeRegExp(code).replace(/\d/g, "\\d"));
    if (prefix) families.set(fold(prefix), [prefix + separator, known.catalog]);
  }
  for (const catalog of catalogs) {
    for (const [, prefix, separator] of catalog.ranges.map((range) => numbered(range.from) ?? [])) {
      if (!prefix) continue;
      shapes.add(`${escapeRegExp(prefix)}[-_.]?\\d\\d{1,20}`);
      families.set(fold(prefix), [prefix + separator, catalog]);
    }
  }
  if (!shapes.size) return () => {};

  const pattern = new RegExp(`(?:${[...shapes].join("|")})(?!\\w)`, "gi");
  return (text, from, to, found) =>
    regexFinder(pattern, (text, { 0: token, index: start }) => {
      const end = start + token.length;
      const matching = byFold.get(fold(token));
      for (const known of matching ?? []) found(judge(places, known, text, start, end));
      if (matching || !around.startsWord(text, start)) return undefined;

      const [, prefix = "", , digits] = numbered(token) ?? [];
      const [spelled, catalog] = families.get(fold(prefix)) ?? [];
      const code = `${spelled}${digits}`;
      const inField = places.inField(text, start);
      const standsAlone = inSource || around.isMember(text, start) || !around.joinedBefore(text, start);
      const deliberate = inField || places.inLink(text, start) || (token === code && standsAlone);
      return catalog && deliberate && fits(catalog.pattern, code)
        ? { kind: "unknown", catalog, code, start, end }
        : undefined;
    })(text, from, to, found);
}

/** With `inSource`, the text is source code: a thrown string is a code, and a bare name is a variable. */
export function codeFinders(index: LookupIndex, inSource: boolean): { finders: Finder[]; needles: Needle[] } {
  const places = around.codePlaces(index);
  const codes = allCodes(index);
  const byShape = ({ facts: { code } }: Known) => code.length < shortestNeedle || Boolean(numbered(code));
  const unknowns = unknownFinders(places, index, inSource);
  const needles = codes
    .filter((known) => !byShape(known))
    .map((known) => ({
      text: known.facts.code,
      value(text: string, start: number) {
        const found = text.slice(start, start + known.facts.code.length);
        const same = found.toLowerCase() === known.facts.code.toLowerCase();
        return same ? judge(places, known, text, start, start + found.length) : undefined;
      },
    }));
  return {
    finders: [shapeFinder(places, codes.filter(byShape), index.catalogs, inSource), ...unknowns.finders],
    needles: [...needles, ...unknowns.needles],
  };
}
