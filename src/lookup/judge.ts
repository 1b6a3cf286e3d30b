import { numbered } from "../catalog/code-shapes.ts";
import * as around from "./context.ts";
import type { Hit } from "./hit.ts";
import { isCommon, isNumber, isOrdinary, type Name } from "./names.ts";

/** A code's name at one place in a text, and how it is printed there. */
interface Spot {
  name: Name;
  printed: string;
  text: string;
  start: number;
  end: number;
}

const isWholeWord = ({ text, start, end }: Spot) => around.startsWord(text, start) && around.endsWord(text, end);
const isSpelledExactly = ({ name, printed }: Spot) => printed === name.text;
const isPlainHere = ({ name, printed }: Spot) => isOrdinary(name.text) || isOrdinary(printed);
const isNumbered = ({ name }: Spot) => Boolean(numbered(name.text));

/** A constant or a class, after the name of what holds it. In lower case, a dotted name is a key or an event. */
function isMember(spot: Spot): boolean {
  const { printed, text, start } = spot;
  const isTypeName = isSpelledExactly(spot) && !isPlainHere(spot) && /^[A-Z]/.test(printed);
  return around.isMember(text, start) || (isTypeName && around.isQualified(text, start));
}

const isOtherCaseOfCommonWord = (spot: Spot) => !isSpelledExactly(spot) && isCommon(spot.name);
const isNameOfKey = (spot: Spot) => around.isKey(spot.text, spot.end) && !isNumbered(spot);
const isWordInSentence = (spot: Spot) =>
  isPlainHere(spot) && /[a-z]/.test(spot.printed) && around.inSentence(spot.text, spot.end);
const isQuantity = ({ printed, text, start, end }: Spot) =>
  isNumber(printed) && (around.afterCounter(text, start) || around.beforeUnit(text, end));

/** Part of a hash, a path or a dotted key. A numbered code stands out even there, unless it is in base64. */
function isPartOfLongerName(spot: Spot): boolean {
  const { text, start, end } = spot;
  const joined = (around.joinedBefore(text, start) && !isMember(spot)) || around.joinedAfter(text, end);
  return joined && !(isSpelledExactly(spot) && isNumbered(spot) && text[start - 1] !== "+" && text[end] !== "+");
}

const notCodes = [isOtherCaseOfCommonWord, isPartOfLongerName, isNameOfKey, isWordInSentence, isQuantity];

/** "#1001" is more often a ticket than a link. */
const isLinked = (places: around.Places, spot: Spot) =>
  places.inLink(spot.text, spot.start) && (!isPlainHere(spot) || spot.text[spot.start - 1] === "/");

/** Brackets hold process ids and line numbers far more often than codes. */
const isBracketedNumber = ({ printed, text, start }: Spot) => isNumber(printed) && text[start - 1] === "[";

const isAnnounced = (places: around.Places, spot: Spot) =>
  (places.announced(spot.text, spot.start) || around.beforeSeverity(spot.text, spot.end)) && !isBracketedNumber(spot);

function kindOf(places: around.Places, spot: Spot): "field" | "mention" | undefined {
  const { text, start } = spot;
  if (!isWholeWord(spot)) return undefined;
  if (isLinked(places, spot)) return "field";
  if (notCodes.some((holds) => holds(spot))) return undefined;
  if (places.inField(text, start)) return around.isCompared(text, start) ? "mention" : "field";
  if (isAnnounced(places, spot)) return "field";
  return isPlainHere(spot) && !isMember(spot) ? undefined : "mention";
}

/** What a registered name at this place amounts to. */
export function judge(
  places: around.Places,
  name: Name,
  text: string,
  start: number,
  printed: string,
): Hit | undefined {
  const end = start + printed.length;
  const kind = kindOf(places, { name, printed, text, start, end });
  return kind && { kind, known: name.known, start, end };
}
