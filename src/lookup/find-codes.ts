import { escapeRegExp, fits } from "../catalog/pattern.ts";
import { fold } from "../catalog/spelling.ts";
import * as around from "./context.ts";
import { type Finder, type Hit, margin, type Needle, regexFinder } from "./hit.ts";
import { allCodes, type IndexedCatalog, type Known, type LookupIndex } from "./index-data.ts";

type Places = ReturnType<typeof around.codePlaces>;

/** Codes shorter than this would slow the needle search for all, so they are found by their shape. */
const shortestNeedle = 9;

/** A plain word or number is a code only where codes go. */
const isPlain = (code: string) => /^(-?\d+|[a-z]+|[A-Z][a-z]+|.{1,3})$/.test(code);

export const numbered = (code: string) => /^(.*[a-z])([-_. ]?)(\d{2,})$/i.exec(code);

/** What a registered code at this place amounts to. */
function judge(places: Places, known: Known, text: string, start: number, end: number): Hit | undefined {
  if (!around.startsWord(text, start) || !around.endsWord(text, end)) return undefined;
  const { code } = known.facts;
  const plain = isPlain(code);
  const hit = (kind: "field" | "mention") => ({ kind, known, start, end });
  const exact = text.startsWith(code, start);
  const linked = places.inLink(text, start);
  if (linked && (!plain || text[start - 1] === "/")) return hit("field");

  const common = plain || known.catalog.lookup.commonWords.includes(code);
  const joined = around.joinedBefore(text, start) || around.joinedAfter(text, end);
  if (common && !exact) return undefined;
  if (joined && !(exact && numbered(code) && text[start - 1] !== "+" && text[end] !== "+")) return undefined;
  if (around.isKey(text, end) && !numbered(code)) return undefined;
  if (plain && /[a-z]/.test(code) && around.inSentence(text, end)) return undefined;
  if (places.inField(text, start)) return hit("field");
  // Brackets hold process ids and line numbers far more often than codes.
  const bracketedNumber = /^\d+$/.test(code) && text[start - 1] === "[" && !places.announced(text, start - 1);
  if (places.announced(text, start) && !bracketedNumber) return hit("field");
  return plain ? undefined : hit("mention");
}

/** Codes of one shape, such as two letters and four digits, registered or not. */
function shapeFinder(places: Places, codes: Known[], catalogs: IndexedCatalog[]): Finder {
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
      const deliberate = inField || places.inLink(text, start) || (token === code && !around.joinedBefore(text, start));
      return catalog && deliberate && fits(catalog.pattern, code)
        ? { kind: "unknown", catalog, code, inField, start, end }
        : undefined;
    })(text, from, to, found);
}

/** Unregistered names: those in a code field, and those that start as only this catalog's codes do. */
function strangerFinders(places: Places, index: LookupIndex, inSource: boolean) {
  const names = new Set(allCodes(index).map(({ facts }) => fold(facts.code)));
  const named = index.catalogs.filter(({ codes }) => codes.some(({ code }) => !numbered(code) && /[a-z]/i.test(code)));
  const token = /[a-z\d](?:[\w.-]{0,118}\w)?/iy;

  function stranger(text: string, start: number, inField: boolean, catalogs: IndexedCatalog[]): Hit | undefined {
    token.lastIndex = start;
    const code = token.exec(text)?.[0] ?? "";
    const place = { code, inField, start, end: start + code.length };
    if (names.has(fold(code)) || numbered(code) || !around.endsWord(text, place.end)) return undefined;
    const quoted = around.afterQuote(text, start);
    // Unquoted, a dotted name is more likely a file, a host, an event or a variable.
    const vendor = catalogs.find(({ vendor }) => vendor && fits(vendor.pattern, code));
    if (vendor)
      return code.includes("_") || (quoted && inField) ? { kind: "vendor", catalog: vendor, ...place } : undefined;
    const catalog = catalogs.find(({ pattern }) => fits(pattern, code));
    const variable = inSource && inField && !quoted;
    return catalog && !isPlain(code) && !variable ? { kind: "unknown", catalog, ...place } : undefined;
  }

  const values = new RegExp(
    `(?:${places.valueStart}${inSource ? `|${places.thrown}` : ""})(?=[a-z\\d][\\w.-]{3})`,
    "gi",
  );
  const afterKeys = regexFinder(values, (text, match) => {
    const start = match.index + match[0].length;
    return places.inField(text, start) || /^HTTP/.test(match[0]) ? stranger(text, start, true, named) : undefined;
  });
  // The pattern starts at the key, which may stand before `from` while its value does not.
  const inFields: Finder = (text, from, to, found) =>
    afterKeys(
      text,
      Math.max(0, from - margin / 2),
      to,
      (hit) => hit && hit.start >= from && hit.start < to && found(hit),
    );
  const needles = named.flatMap((catalog) =>
    [...(catalog.vendor?.prefixes ?? []), sharedPrefix(catalog)]
      .filter((prefix) => prefix.length >= 4)
      .map((prefix) => ({
        text: prefix,
        value: (text: string, start: number) =>
          text.startsWith(prefix, start) && around.startsWord(text, start) && !places.inField(text, start)
            ? stranger(text, start, false, [catalog])
            : undefined,
      })),
  );
  return { finders: named.length ? [inFields] : [], needles };
}

/** The first word of a catalog's codes, such as "ERR_", if they all have the same. */
function sharedPrefix({ codes }: IndexedCatalog): string {
  const prefix = /^[a-z]+[_.-]/i.exec(codes[0]?.code ?? "")?.[0] ?? "";
  return codes.length > 1 && codes.every(({ code }) => code.startsWith(prefix)) ? prefix : "";
}

/** With `inSource`, the text is source code: a thrown string is a code, and a bare name is a variable. */
export function codeFinders(index: LookupIndex, inSource: boolean): { finders: Finder[]; needles: Needle[] } {
  const places = around.codePlaces(index);
  const codes = allCodes(index);
  const byShape = ({ facts: { code } }: Known) => code.length < shortestNeedle || Boolean(numbered(code));
  const strangers = strangerFinders(places, index, inSource);
  const needles = codes
    .filter((known) => !byShape(known))
    .map((known) => ({
      text: known.facts.code,
      value: (text: string, start: number) => judge(places, known, text, start, start + known.facts.code.length),
    }));
  return {
    finders: [shapeFinder(places, codes.filter(byShape), index.catalogs), ...strangers.finders],
    needles: [...needles, ...strangers.needles],
  };
}
