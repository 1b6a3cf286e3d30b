import { numbered } from "../catalog/code-shapes.ts";
import { escapeRegExp } from "../text/regexp.ts";
import * as around from "./context.ts";
import { type Families, familiesOf } from "./families.ts";
import { unknownFinders } from "./find-unknown.ts";
import { type Finder, type Hit, type Needle, regexFinder } from "./hit.ts";
import { judge } from "./judge.ts";
import type { LookupIndex } from "./lookup-index.ts";
import { isTemplate, type Name, type Names, templateSource } from "./names.ts";

/** Names shorter than this would slow the needle search for all, so they are found by their shape. */
const shortestNeedle = 7;

const isFoundByShape = (name: Name) => name.text.length < shortestNeedle || isTemplate(name) || numbered(name.text);

const numberedShape = (prefix: string, separator: string) =>
  String.raw`${escapeRegExp(prefix)}[-_.${separator === " " ? " " : ""}]?\d\d{1,20}`;

function shapeOf(name: Name): string {
  if (isTemplate(name)) return templateSource(name);
  const [, prefix, separator = ""] = numbered(name.text) ?? [];
  return prefix ? numberedShape(prefix, separator) : escapeRegExp(name.text).replace(/\d/g, "\\d");
}

/** Names of one shape, such as two letters and four digits, registered or not. */
function shapeFinder(places: around.Places, names: Names, families: Families): Finder {
  const shapes = new Set([
    ...names.all.filter(isFoundByShape).map(shapeOf),
    ...families.all.map(({ prefix, separator }) => numberedShape(prefix, separator)),
  ]);
  if (!shapes.size) return () => {};

  function unregistered(text: string, start: number, printed: string): Hit | undefined {
    const unknown = around.startsWord(text, start) && families.unregistered(printed);
    if (!unknown) return undefined;
    const standsAlone = around.isMember(text, start) || !around.joinedBefore(text, start);
    const inPlace = places.inField(text, start) || places.inLink(text, start);
    return inPlace || (printed === unknown.code && standsAlone)
      ? { ...unknown, start, end: start + printed.length }
      : undefined;
  }

  // Of shapes that start alike, the longest is tried first.
  const pattern = new RegExp(`(?:${[...shapes].sort((a, b) => b.length - a.length).join("|")})(?!\\w)`, "gi");
  return (text, from, to, found) =>
    regexFinder(pattern, (text, { 0: printed, index: start }) => {
      const spelled = names.spelled(printed);
      for (const name of spelled) found(judge(places, name, text, start, printed));
      return spelled.length ? undefined : unregistered(text, start, printed);
    })(text, from, to, found);
}

function needleOf(places: around.Places, names: Names, name: Name): Needle {
  const isMeant = (printed: string) =>
    printed === name.text ||
    (printed.toLowerCase() === name.text.toLowerCase() && names.spelled(printed).includes(name));
  return {
    text: name.text,
    value(text, start) {
      const printed = text.slice(start, start + name.text.length);
      return isMeant(printed) ? judge(places, name, text, start, printed) : undefined;
    },
  };
}

export function codeFinders(index: LookupIndex, names: Names) {
  const places = around.codePlaces(index);
  const unknowns = unknownFinders(places, index, names);
  const needles = names.all.filter((name) => !isFoundByShape(name)).map((name) => needleOf(places, names, name));
  return {
    finders: [shapeFinder(places, names, familiesOf(index)), ...unknowns.finders],
    needles: [...needles, ...unknowns.needles],
  };
}
