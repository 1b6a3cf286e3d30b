import { messages } from "../catalog/schemas/fields.ts";
import { oneLine } from "../text/lines.ts";
import { fold } from "../text/spelling.ts";
import { mostly } from "./table.ts";

/* What a cell's text means, for the fields that are not prose. */

export const isBlank = (text: string) => /^(|-+|–|—|n\/?a|null|none|无|unknown|nan|#\w+[!?/]\w*)$/i.test(text.trim());

/** A cell's Markdown as the words that a reader sees. */
export const plainText = (markdown: string) =>
  oneLine(
    markdown
      .replace(/\[([^\][]*)\]\([^()]*\)/g, "$1")
      .replace(/`+|\*\*/g, "")
      .replace(/\\([^\w\s])/g, "$1"),
  );

// Importing this module would load all of fetch with it.
const { STATUS_CODES } = process.getBuiltinModule("node:http");

export const isStatus = (value: string | number) => value in STATUS_CODES;

const phrases = Object.entries(STATUS_CODES).map(([status, phrase = ""]) => [Number(status), fold(phrase)] as const);
const otherPhrases = { unprocessablecontent: 422, requestentitytoolarge: 413, contenttoolarge: 413 };
const byPhrase = new Map([
  ...phrases.map(([status, phrase]) => [phrase, status] as const),
  ...Object.entries(otherPhrases),
]);

/** The status that a phrase or a constant's name stands for, as NOT_FOUND does for 404. */
export const statusNamed = (name: string) => byPhrase.get(fold(name));

/** "404", "400, 403" or "HTTP 404 Not Found". Nothing, if the text starts with anything else. */
export function statusesIn(text: string): number[] | undefined {
  const words = plainText(text.normalize("NFKC").replace(/^- /gm, "")).replace(/\.0+\b/g, "");
  if (!/^[[(]?(HTTP )?[1-5]\d\d(?![\w.-]\w|\w)/i.test(words)) return undefined;
  return [
    ...new Set(
      words.match(/(?<=^|[[(,;/|] ?|\bor |\band |\d |HTTP )[1-5]\d\d\b(?! ?(?:ms|s|[kmg]b)\b)/gi)?.map(Number),
    ),
  ];
}

/** Whether a status cell says more than statuses and their phrases. */
export const saysMoreThanStatus = (text: string) =>
  plainText(text.normalize("NFKC"))
    .split(/\d{3}(?:\.0+)?|\b(?:or|and|HTTP)\b/i)
    .some((words) => fold(words) && !statusNamed(words));

const yes = /^(true|yes|y|1|x|on|retry|retr[iy]able|transient|[✓✔✅]\uFE0F?( yes)?)/i;
const no = /^(false|no retry|no|n|0|off|never|(not |non-?)retr[iy]able|do not retry|permanent|[✗✘✕❌]\uFE0F?( no)?)/i;

/** "Yes", "No (unless …)" or "Sometimes": a flag where there is one, and a note where there is more to say. */
export function flagIn(text: string): { flag?: boolean; note?: string } {
  const words = plainText(text);
  for (const [pattern, flag] of [
    [yes, true],
    [no, false],
  ] as const) {
    const answer = new RegExp(
      `${pattern.source}(?=$|[.,;:!]| [-–—(]| (?:with|after|if|unless|when|once|but)\\b)`,
      "i",
    ).exec(words);
    if (answer) return /^\.?$/.test(words.slice(answer[0].length)) ? { flag } : { flag, note: words };
  }
  return { note: words };
}

export const listedIn = (text: string) =>
  text
    .split("\n")
    .map((line) => line.replace(/^\s*(?:[-*>] |`{3}.*)/, "").trim())
    .filter(Boolean);

const valuePlace = /\$?\{\{?[^{}]*\}\}?|%(?:\([^)]*\))?[-+#\d.]*[sdvqfw]|<[\w -]+>/g;

/** A message as a fragment for the lookup. One of a word or two is any program's, so it gives none. */
export function fragmentOf(message: string): string | undefined {
  const fragment = oneLine(message.replace(/^[`"]+|[`"]+$/g, "").replace(valuePlace, "*")).replace(
    /^[* ]+|[* .:]+$/g,
    "",
  );
  const isDistinctive = (fragment.match(/\p{L}+/gu)?.length ?? 0) >= 3;
  return isDistinctive && messages.safeParse([fragment]).success ? fragment : undefined;
}

/** FLOOD_WAIT_X is printed with a number in the place of its X. */
export function valuedName(code: string): string | undefined {
  const name = code.replace(/(?<=[A-Z]_)X(?=_|$)|%d|\{\w*\}|<\w+>/g, "*");
  return name === code ? undefined : name;
}

/** Whether a column with no telling label holds HTTP statuses: real ones, of errors, and not numbered one by one. */
export function isStatusColumn(values: string[]): boolean {
  const statuses = values.map((value) => statusesIn(value)?.[0] ?? 0);
  const isCounting = values.length > 3 && statuses.every((status, place) => status === (statuses[0] ?? 0) + place);
  return !isCounting && mostly(statuses, isStatus) && mostly(statuses, (status) => status >= 400);
}
