import { isPlain, numbered, sharedPrefix } from "../catalog/code-shapes.ts";
import type { Catalog, Entry } from "../catalog/model.ts";
import { fits } from "../text/linear-regexp.ts";
import { escapeRegExp } from "../text/regexp.ts";
import { fold } from "../text/spelling.ts";
import { codePlaceTest } from "./code-places.ts";

/** A registered code that source code uses, or a name that it uses as a code and no catalog has. */
export type CodeUse = { at: number; catalog: Catalog } & ({ entry: Entry } | { unregistered: string });

type Owned = { catalog: Catalog; entry: Entry };

/** A short string with nothing to unescape, which does not end the search for words; or a word. */
const tokens = /(?<!\w)(["'`])(?=([^"'`\\\n]{1,120})\1)|\w+(?:-\w+)*/g;

const lookBack = 160;

/** How codes start, where only codes start so: "APP" before digits, and the "ERR_" that all of a catalog's have. */
function familiesOf(catalog: Catalog): RegExp | undefined {
  const codes = [...catalog.entries.keys()];
  const prefixes = [...codes, ...catalog.ranges.map(({ from }) => from)].flatMap(
    (code) => numbered(code)?.slice(1, 3).join("") ?? [],
  );
  const shared = sharedPrefix(codes);
  const starts = [
    ...[...new Set(prefixes)].map((prefix) => `${escapeRegExp(prefix)}\\d+$`),
    ...(shared.length > 3 ? [`${escapeRegExp(shared)}.`] : []),
  ];
  return starts.length ? new RegExp(`^(?:${starts.join("|")})`) : undefined;
}

/** `constants` has the names that the declared files give the codes. */
export function useFinder(catalogs: Catalog[], constants: Map<string, Owned>) {
  const named = new Map<string, Owned>();
  const members = new Map<string, Owned>();
  for (const catalog of catalogs) {
    for (const [name, entry] of [...catalog.aliased, ...catalog.entries]) {
      named.set(name, { catalog, entry });
      if (!entry.retired) members.set(fold(name), { catalog, entry });
    }
  }
  const families = catalogs.map((catalog) => ({ catalog, start: familiesOf(catalog) }));
  const isCodePlace = codePlaceTest(catalogs);
  const isVendors = (name: string) => catalogs.some(({ vendor }) => vendor && fits(vendor.pattern, name));

  function inString(text: string, at: number, value: string): CodeUse | undefined {
    const isPlaced = () => isCodePlace(text.slice(Math.max(0, at - lookBack), at));
    const known = named.get(value);
    if (known) return !isPlain(value) || !known.entry.retired || isPlaced() ? { at, ...known } : undefined;
    // A plain word is more likely a message.
    if (/\s/.test(value) || (isPlain(value) && !/\d/.test(value))) return undefined;
    const catalog = catalogs.find(({ pattern }) => fits(pattern, value));
    return catalog && !isVendors(value) && isPlaced() ? { at, catalog, unregistered: value } : undefined;
  }

  function inWord(text: string, at: number, word: string): CodeUse | undefined {
    const isMember = text[at - 1] === "." || text.startsWith("::", at - 2);
    const exact = named.get(word) ?? constants.get(word);
    if (exact && (!isPlain(word) || isMember)) return { at, ...exact };
    if (exact && /^-?\d+$/.test(word) && isCodePlace(text.slice(Math.max(0, at - lookBack), at)))
      return { at, ...exact };
    const member =
      isMember &&
      /^[A-Z]/.test(word) &&
      (members.get(fold(word)) ?? members.get(fold(word.replace(/^(Err(or)?|Code)(?=[A-Z])/, ""))));
    if (member) return { at, ...member };
    const family = exact
      ? undefined
      : families.find(({ catalog, start }) => start?.test(word) && fits(catalog.pattern, word));
    // Python's linters have numbered codes of their own.
    const isLinters = family && /noqa:[\w, ]*$/.test(text.slice(Math.max(0, at - lookBack), at));
    return family && !isLinters ? { at, catalog: family.catalog, unregistered: word } : undefined;
  }

  return function* usesIn(text: string): Generator<CodeUse> {
    for (const { 0: word, 2: value, index: at } of text.matchAll(tokens)) {
      const use = value === undefined ? inWord(text, at, word) : inString(text, at, value);
      if (use) yield use;
    }
  };
}
