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
export const separator = `${padding}(?:=>|={1,3}|!==?|:|>)${padding}`;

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

const wordChar = String.raw`[\w\u00c0-\u024f\u0370-\u052f]`;
export const startsWord = behind(`(?<!${wordChar})|${colour}|${escaped}`);
export const endsWord = ahead(`(?!${wordChar})`);
export const afterQuote = behind(quote);

/** Joined to more text, as in a hash, a path, a host name, a dotted key, a flag or a variable. */
export const joinedBefore = behind(String.raw`\w[-+.]|/|\w\\{1,2}|(?<![\w-])--|(?<!\w)\$\{?`);
export const joinedAfter = ahead(String.raw`[-+./]\w|==`);

/** A member of an enumeration of codes, as in `ErrorCode.X` and `ErrorType::X`. */
export const isMember = behind(
  String.raw`(?:code|error|err|exception|failure|fault)_?(?:type|kind|reason|name)?s?(?:\.|::)`,
  "i",
);

/** After the name of a package, a class or an enumeration. */
export const isQualified = behind(String.raw`[a-zA-Z](?:\.|\\{1,2})`);

/** Compared with something, as in a source line that a stack trace quotes. */
export const isCompared = behind(`[=!]= ?${quote}?`);

const setting = String.raw`(?:\d{1,12}[a-z]{0,2}|true|false)`;

/** Used as the name of a setting, a counter or a metric. */
export const isKey = ahead(
  String.raw` {0,8}:?=(?![=>])|\{\w{1,40}=|${quote}?: ?${quote}?${setting}${quote}?(?:[,}\r\n]|$)|${quote}: ?\d`,
);

/** A number here counts things, or is a process id. */
export const afterCounter = behind(`(?:failed|pid)${separator}`, "i");
export const beforeUnit = ahead(
  String.raw` (?:out )?of \d|%| (?:ms|bytes|seconds|times|rows|records|items|files|lines|requests)\b|,\d{3}\b`,
);

/** In a line's prefix, as a database writes its state before "ERROR:". */
export const beforeSeverity = ahead(String.raw`[ :]{1,3}(?:[^\s@=]{0,64}[@=]\S{0,64} ){0,4}(?:ERROR|FATAL|PANIC):`);

/** More words follow, so a plain word here is part of a sentence. */
export const inSentence = ahead(String.raw` [a-z](?![\w.]{0,120}(=|:\S))`);

const errorFields = ["err", "error", "errno", "errornumber", "error_number", "sqlstate", "sql state", "hresult"];

/** Words that make a field's name that of an error's code: "error_code" and "causeCode", but not "zip_code". */
const qualifiers =
  "err|error|exception|failure|fault|cause|inner|root|original|result|return|reason|response|state|sql|pg|api";
const everydayCodes =
  "(?:zip|post|postal|area|country|promo|coupon|discount|pin|product|verification|security|access) ";

const thrown = String.raw`(?:error|exception|throw|raise|fail|reject|abort)\w{0,30}[( ]\s{0,40}(?:[\w.]{1,30}, ?){0,2}${quote}`;

/** In a field named after errors, in an object that is the value of one, or after a failing status. */
export const inErrorField = behind(
  String.raw`(?:err|error|exception|failure|cause)s?(?:\w{0,8}|${separator}\[?\s{0,40}\{[^{}]{0,400}code)${separator}|HTTP \d{3} `,
  "i",
);

const anyOf = (words: string[]) => `(?:${[...new Set(words)].map(escapeRegExp).join("|")})`;

export function codePlaces({ catalogs }: LookupIndex) {
  const own = catalogs.flatMap(({ lookup, envelope }) => [
    ...lookup.codeFields,
    ...(envelope?.shapes.map((shape) => shape.codeField) ?? []),
  ]);
  const ids = anyOf(catalogs.map(({ id }) => id));
  const start = (notAfter: string) => `(?:(?<!${notAfter})|${colour}|${escaped}|(?:${qualifiers}|${ids})[_-]?)`;
  const errorKey = start("[a-z]") + anyOf([...errorFields, ...own].filter((name) => name !== "code"));
  const key = `(?:${errorKey}|${start(`[a-z][_-]?|${everydayCodes}`)}code)`;
  const announcers = [
    `(?:error|exception|failed|cause|caused by)${separator}`,
    String.raw`(?:error|exception):? ?\((?:\w{1,20}\): )?`,
    `(?:${key}|error) (?:#|- )?`,
    String.raw`HTTP \d{3}\]?:? `,
    String.raw`\[${padding}`,
    // The column after a severity, in a CSV log.
    ',"?(?:error|fatal|panic)"?,"?',
  ];
  return {
    /** The value of a code field, or the first argument of something thrown. */
    inField: behind(String.raw`${key}(?:${separator}| ?\[)|${thrown}`, "i"),
    /** Set off as a code by other means: brackets, "Error:", or a status or severity before it. */
    announced: behind(announcers.join("|"), "i"),
    /** In a link to the code's documentation. */
    inLink: behind(String.raw`#|/${ids}/|https?://[^\s"]{1,200}/(?:errors?|error-codes)/`),
  };
}

export type Places = ReturnType<typeof codePlaces>;
