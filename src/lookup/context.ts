import { escapeRegExp } from "../text/regexp.ts";
import type { LookupIndex } from "./lookup-index.ts";

/*
 * What stands around a place in raw text. Logs are never unescaped as a whole: these patterns see through
 * colour sequences and any depth of JSON quoting, and each looks a bounded distance, so matching stays linear.
 */

const escapeKey = String.raw`(?:\x1b|\\{1,8}(?:u001[bB]|x1[bB]|033|e)|\^\[|␛)`;
const colour = String.raw`${escapeKey}?\[[\d;]{0,24}m`;
const escaped = String.raw`\\[nrt]|\\u00[0-7][\da-fA-F]|\\x[0-7][\da-fA-F]|%[025][\dA-F]|%3[A-F]`;
export const quote = String.raw`(?:\\{0,15}(?:["'\x60“”‘’]|u002[27]|x22)|&quot;|&#3[49];|%22)`;
const padding = `(?:${colour}|${quote}|[ \\t]){0,8}`;

export const colours = new RegExp(String.raw`${escapeKey}\[[\d;?]{0,24}[a-zA-Z]`, "g");

function testAt(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}

/** A test of what comes just before a place. */
export function behind(source: string, flags = "") {
  const pattern = new RegExp(`(?<=${source})`, `y${flags}`);
  return (text: string, at: number) => testAt(pattern, text, at);
}

/** A test of what comes just after a place. */
function ahead(source: string) {
  const pattern = new RegExp(source, "y");
  return (text: string, at: number) => testAt(pattern, text, at);
}

const wordChar = String.raw`[\w\u00c0-\u024f]`;
export const startsWord = behind(`(?<!${wordChar})|${colour}|${escaped}`);
export const endsWord = ahead(`(?!${wordChar})`);
export const afterQuote = behind(quote);

/** Joined to more text, as in a hash, a path, a host name or a dotted key. */
export const joinedBefore = behind(String.raw`\w[-+./]`);
export const joinedAfter = ahead(String.raw`[-+./]\w|==`);

/** A member of an enumeration of codes, as in `ErrorCode.X`. */
export const isMember = behind(String.raw`(?:code|error|err)s?(?:\.|::)`, "i");

/** Compared with something, as in a source line that a stack trace quotes. */
export const isCompared = behind(`[=!]= ?${quote}?`);

/** Used as the name of a field or a counter. */
export const isKey = ahead(String.raw`=(?!=)|${quote}: ?\d`);

/** More words follow, so a plain word here is part of a sentence. */
export const inSentence = ahead(String.raw` [a-z](?![\w.]{0,120}(=|:\S))`);

const fieldNames = ["code", "err", "error", "errno", "sqlstate"];

export const separator = `${padding}(?:=>|={1,3}|!==?|:|>)${padding}`;
export const thrown = String.raw`(?:error|exception|throw|raise|fail|reject|abort)\w{0,30}[( ]\s{0,40}(?:[\w.]{1,30}, ?){0,2}${quote}`;

export function codePlaces(index: LookupIndex) {
  const own = index.catalogs.flatMap(({ lookup, envelope }) => [
    ...lookup.codeFields,
    ...(envelope?.shapes.map((shape) => shape.codeField) ?? []),
  ]);
  const names = [...new Set([...fieldNames, ...own])].map(escapeRegExp).join("|");
  const pages = index.catalogs.map(({ id }) => `/${escapeRegExp(id)}/`).join("|");
  const key = `(?:(?<![a-z])|${colour}|${escaped}|err|error)(?:${names})`;
  const announced = String.raw`(?:error|exception|failed|cause|caused by)${separator}|HTTP \d{3}:? |\[${padding}|(?:${names}) `;
  return {
    /** The value of a code field, or the first argument of something thrown. */
    inField: behind(`${key}(?:${separator}|\\[)|${thrown}`, "i"),
    /** Set off as a code by other means: brackets, "Error:", or a status before it. */
    announced: behind(announced, "i"),
    /** In a link to the code's documentation. */
    inLink: behind(`#|${pages || "#"}`),
  };
}

export type Places = ReturnType<typeof codePlaces>;
