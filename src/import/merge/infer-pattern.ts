import { sharedPrefix } from "../../catalog/code-shapes.ts";
import { groupBy } from "../../text/group-by.ts";
import { limits } from "../../text/limits.ts";
import { fits } from "../../text/linear-regexp.ts";
import { escapeRegExp } from "../../text/regexp.ts";

const mostShapes = 12;
const mostWords = 40;

function lengths(parts: string[]): string {
  const sorted = parts.map((part) => part.length).sort((a, b) => a - b);
  const [least, most] = [sorted[0], sorted.at(-1)];
  return least === most ? `{${least}}` : `{${least},${most}}`;
}

function alphabet(text: string): string {
  const classes = ["a-z", "A-Z", "0-9"].filter((range) => new RegExp(`[${range}]`).test(text));
  return `[${classes.join("") || "_"}]`;
}

/** Codes such as E001 and SNYK-CLI-0000: a few fixed prefixes, each with its count of digits. */
function numberedPattern(codes: string[]): string | undefined {
  const byPrefix = groupBy(codes, (code) => code.replace(/\d+$/, ""));
  if (byPrefix.size > mostShapes || !codes.every((code) => /\d$/.test(code))) return undefined;
  return [...byPrefix]
    .map(([prefix, own]) => `${escapeRegExp(prefix)}\\d${lengths(own.map((code) => code.slice(prefix.length)))}`)
    .join("|");
}

/** Codes of several words must have several, spelled with the same letters and separators, after any shared start. */
function joinedPattern(codes: string[]): string {
  const prefix = sharedPrefix(codes);
  const text = codes.map((code) => code.slice(prefix.length)).join("");
  const separators = [..."_./: -"].filter((char) => text.includes(char)).join("") || "_";
  const word = alphabet(text);
  return `${escapeRegExp(prefix)}${word}+([${separators}]+${word}+)${prefix ? "*" : "+"}`;
}

/** Single words could be anything, so they are named one by one, unless they have digits or humps to go by. */
function singlePatterns(codes: string[]): string[] {
  const withDigit = codes.filter((code) => /\d/.test(code));
  const humped = codes.filter((code) => !/\d/.test(code) && /^[A-Za-z][a-z]+[A-Z]/.test(code));
  const words = codes.filter((code) => !/\d|^[A-Za-z][a-z]+[A-Z]/.test(code));
  return [
    withDigit.length && `(?=\\D*\\d)${alphabet(withDigit.join(""))}${lengths(withDigit)}`,
    humped.length && `${alphabet(humped.map((code) => code[0]).join(""))}[a-z]+[A-Z][A-Za-z]*`,
    ...(words.length > mostWords ? [`${alphabet(words.join(""))}+`] : words.map(escapeRegExp)),
  ].filter((part) => typeof part === "string");
}

/** A pattern that all of `codes` fit, and that few other words would. */
export function inferPattern(unsorted: string[]): string {
  const codes = unsorted.toSorted();
  const joined = codes.filter((code) => /[_./: -]/.test(code));
  const single = codes.filter((code) => !/[_./: -]/.test(code));
  const parts = [...(joined.length ? [joinedPattern(joined)] : []), ...singlePatterns(single)];
  // The odd one, such as one with a separator at an end, is named, so that the rest stays tight.
  const odd = () => codes.filter((code) => !fits(parts.join("|"), code)).map(escapeRegExp);
  const pattern = numberedPattern(codes) ?? [...parts, ...odd()].join("|");
  return pattern.length > limits.textLength ? ".+" : pattern;
}
