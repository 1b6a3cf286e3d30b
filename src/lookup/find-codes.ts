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

/** A registered code at one place in a text. */
interface Spot {
  known: Known;
  code: string;
  text: string;
  start: number;
  end: number;
}

const isWholeWord = ({ text, start, end }: Spot) => around.startsWord(text, start) && around.endsWord(text, end);
const isSpelledExactly = ({ code, text, start }: Spot) => text.startsWith(code, start);
const isMember = ({ text, start }: Spot) => around.isMember(text, start);
const isOtherCaseOfCommonWord = (spot: Spot) => isCommon(spot.known) && !isSpelledExactly(spot);
const isNameOfKey = ({ code, text, end }: Spot) => around.isKey(text, end) && !numbered(code);
const isWordInSentence = ({ code, text, end }: Spot) =>
  isPlain(code) && /[a-z]/.test(code) && around.inSentence(text, end);

/** Brackets hold process ids and line numbers far more often than codes. */
const isBracketedNumber = ({ code, text, start }: Spot) => /^\d+$/.test(code) && text[start - 1] === "[";

/** Part of a hash, a path or a dotted key. A numbered code stands out even there, unless it is in base64. */
function isPartOfLongerName(spot: Spot): boolean {
  const { code, text, start, end } = spot;
  const joined = (around.joinedBefore(text, start) && !isMember(spot)) || around.joinedAfter(text, end);
  return joined && !(isSpelledExactly(spot) && numbered(code) && text[start - 1] !== "+" && text[end] !== "+");
}

const notCodes = [isOtherCaseOfCommonWord, isPartOfLongerName, isNameOfKey, isWordInSentence];

function kindOf(places: around.Places, spot: Spot): "field" | "mention" | undefined {
  const { code, text, start } = spot;
  if (!isWholeWord(spot)) return undefined;
  if (places.inLink(text, start) && (!isPlain(code) || text[start - 1] === "/")) return "field";
  if (notCodes.some((holds) => holds(spot))) return undefined;
  if (places.inField(text, start)) return around.isCompared(text, start) ? "mention" : "field";
  if (places.announced(text, start) && !isBracketedNumber(spot)) return "field";
  return isPlain(code) && !isMember(spot) ? undefined : "mention";
}

/** What a registered code at this place amounts to. */
function judge(places: around.Places, known: Known, text: string, start: number, end: number): Hit | undefined {
  const kind = kindOf(places, { known, code: known.facts.code, text, start, end });
  return kind && { kind, known, start, end };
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
