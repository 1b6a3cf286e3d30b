import { isPlain } from "../catalog/code-shapes.ts";
import { groupBy } from "../text/group-by.ts";
import { escapeRegExp } from "../text/regexp.ts";
import { fold } from "../text/spelling.ts";
import { allCodes, type Known, type LookupIndex } from "./lookup-index.ts";

/** One spelling of a code: the code itself, or an alias. */
export interface Name {
  text: string;
  known: Known;
}

export const isNumber = (text: string) => /^-?\d+$/.test(text);

/** A word or number that any text might hold. A number as long as an HRESULT is there by no accident. */
export const isOrdinary = (text: string) => isPlain(text) && !/\d{10}/.test(text);

/** A name that other software uses too, so that only its exact spelling says anything. */
export const isCommon = ({ text, known }: Name) =>
  isOrdinary(text) || /^[a-z]+( [a-z]+)+$/i.test(text) || known.catalog.lookup.commonWords.includes(text);

export const isCommonCode = (known: Known) => isCommon({ text: known.facts.code, known });

/** An alias in which * stands for a number. */
export const isTemplate = ({ text, known }: Name) => text.includes("*") && text !== known.facts.code;
export const templateSource = ({ text }: Name) => text.split("*").map(escapeRegExp).join("(\\d{1,20})");

/** Those spelled exactly as `text`, if any are, and each code once. */
export function closest(names: Name[], text: string): Name[] {
  const exact = names.filter((name) => name.text === text);
  const best = exact.length ? exact : names;
  return best.filter(({ known }, place) => best.findIndex((other) => other.known === known) === place);
}

const keyOf = (text: string) => fold(text) || text;

/** Every name of every code, and the ways to find one by its spelling. */
export function nameTable(index: LookupIndex) {
  const codes = allCodes(index);
  const all = codes.flatMap((known) =>
    [known.facts.code, ...(known.facts.aliases ?? [])].map((text) => ({ text, known })),
  );
  const byKey = groupBy(all, (name) => keyOf(name.text));
  const templates = all
    .filter(isTemplate)
    .map((name) => ({ name, pattern: new RegExp(`^${templateSource(name)}$`, "i") }));

  /** The templates that fit, each with the numbers of `text` filled in. */
  const filledIn = (text: string): Name[] =>
    templates.flatMap(({ name, pattern }) => {
      const numbers = pattern.exec(text)?.slice(1);
      return numbers ? { ...name, text: name.text.replace(/\*/g, () => numbers.shift() ?? "") } : [];
    });

  /** The names that differ from `text` by no more than case and punctuation. */
  const alike = (text: string) => byKey.get(keyOf(text)) ?? filledIn(text);

  return { codes, all, alike, spelled: (text: string) => closest(alike(text), text), keys: () => byKey.keys() };
}

export type Names = ReturnType<typeof nameTable>;
