import { separator } from "./context.ts";

/* What the rest of its line says about a place in a log. Nothing here reads further than `reach`. */

const reach = 2000;

/** From the quietest to the loudest. */
export const levels = ["info", "unstated", "error"] as const;
export type Level = (typeof levels)[number];

const levelNames = "trace|debug|info|notice|warn(?:ing)?|error|fatal|critical|panic|severe";
const levelField = new RegExp(String.raw`(?:level(?:_?name)?|lvl|severity)${separator}([a-z]+|\d0\b)`, "i");
const inCapitals = String.raw`(?<![A-Z_])(${levelNames.toUpperCase()}|TRC|DBG|INF|WRN|ERR|FTL)(?!\w)`;
const inBrackets = String.raw`\[(${levelNames})\]`;
const afterTime = String.raw`^[\d\s:.,TZ+/-]{0,40}(${levelNames})[:\t]`;
const levelWord = new RegExp([inCapitals, inBrackets, afterTime].join("|"));

/** The level that a line states: in a field, in capitals, in brackets, or as its first word after any time. */
export const statedLevel = (line: string) => (levelField.exec(line) ?? levelWord.exec(line))?.slice(1).find(Boolean);

function levelOf(line: string): Level {
  const stated = statedLevel(line);
  if (!stated) return /(?:Error|Exception): /.test(line) ? "error" : "unstated";
  // The numbers are pino's and bunyan's.
  if (/^(?:tra?c|de?b|inf|notice|verbose|[123]0)/i.test(stated)) return "info";
  return /^(?:err|fatal|ftl|crit|panic|severe|[56]0)/i.test(stated) ? "error" : "unstated";
}

function lineBefore(text: string, at: number, from = 0): string {
  const before = text.slice(Math.max(from, at - reach, 0), at);
  return before.slice(before.lastIndexOf("\n") + 1);
}

const lineAfter = (text: string, at: number) => text.slice(at, at + reach).split("\n", 1)[0] ?? "";

export const levelAt = (text: string, at: number) => levelOf(lineBefore(text, at) + lineAfter(text, at));

const adviceKey =
  /(?:(?<![a-z])|\\n)(?:suggestion|hint|help|advice|remedy|remediation|tip)s?(?:\\{0,15}["'])?(?:\W\[\d+m)?(?: ?[:=]|,(?= )) ?(\\{0,15}["'`])?/gi;

/** Where a value ends: at the quote that opened it, or else at the next field or line. */
const valueEnd = (quote: string | undefined) =>
  quote ? new RegExp(String.raw`(?<!\\)${quote.replaceAll("\\", "\\\\")}`) : /\\n|, ?\\*["']| \w+=/;

/** Where the last piece of advice that starts between `from` and `at`, on the line of `at`, ends. */
export function adviceEnd(text: string, from: number, at: number): number | undefined {
  const before = lineBefore(text, at, from);
  const key = [...before.matchAll(adviceKey)].at(-1);
  if (!key) return undefined;
  const start = at - before.length + key.index + key[0].length;
  const value = lineAfter(text, start);
  return start + (valueEnd(key[1]).exec(value)?.index ?? value.length);
}

/** Printed by a program, and not written by a person: it has a level, a time, an object, or a stack frame. */
export const isLog = (text: string) =>
  Boolean(statedLevel(text)) || /\d\d:\d\d:\d\d|\{\s{0,40}\\{0,15}["']|\n[ \t]+(?:at |File ")/.test(text);

const scaffolding = new RegExp(
  String.raw`["']\w{1,40}\\{0,15}["']:|\b\w{1,40}=|\b(?:${levelNames})\b|^\s{1,40}at .*`,
  "gi",
);

/** What a log says of its trouble: no info lines, and no names of fields, levels or stack frames. */
export const complaintIn = (log: string) =>
  log
    .split(/[\r\n]/)
    .filter((line) => levelOf(line) !== "info")
    .map((line) => line.replace(scaffolding, " "))
    .join("\n");
