import { createScanner, type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import { limits } from "../text/limits.ts";
import type { SyntaxFault } from "./script-syntax.ts";

/** Strings and comments, which may hold anything; or else, captured, dots that stand for what was left out. */
const elision = /"(?:[^"\\\n]|\\.)*"|\/\/.*|(?<=:\s{0,8})(\.{3}|…)|((?:\.{3}|…),?)/g;

/** Where each value at the top ends, and whether any nests past the limit. */
function topLevel(text: string): { ends: number[]; tooDeep: boolean } {
  const scanner = createScanner(text, true);
  const ends: number[] = [];
  let depth = 0;
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const token = text.charAt(scanner.getTokenOffset());
    depth += Number("{[".includes(token)) - Number("}]".includes(token));
    if (depth > limits.jsonDepth) return { ends, tooDeep: true };
    if (!depth && "}]".includes(token)) ends.push(scanner.getPosition());
  }
  return { ends, tooDeep: false };
}

function valuesIn(parts: string[], allowTrailingComma: boolean): { values: unknown[]; fault?: SyntaxFault } {
  const values: unknown[] = [];
  let start = 0;
  for (const part of parts) {
    const errors: ParseError[] = [];
    const value = parse(part, errors, { allowTrailingComma, allowEmptyContent: true });
    if (value !== undefined || !values.length) values.push(value);
    const reason =
      errors[0] &&
      printParseErrorCode(errors[0].error)
        .replace(/\B[A-Z]/g, " $&")
        .toLowerCase();
    if (reason) return { values: [], fault: { reason, offset: start + (errors[0]?.offset ?? 0) } };
    start += part.length;
  }
  return { values };
}

/** JSON as docs show it: with comments, with parts left out, as several values in a row, or as members alone. */
export function readJsonExample(code: string): { values: unknown[]; partial: boolean; fault?: SyntaxFault } {
  const text = code.replace(elision, (all, value, members) => (value ? "0" : members ? " " : all).padEnd(all.length));
  const partial = text !== code;
  const { ends, tooDeep } = topLevel(text);
  if (tooDeep)
    return { values: [], partial, fault: { reason: `it nests more than ${limits.jsonDepth} levels deep`, offset: 0 } };
  const read = valuesIn(
    [0, ...ends].map((start, place) => text.slice(start, ends[place])),
    partial,
  );
  const asMembers = read.fault && valuesIn([`{${text}\n}`], true);
  return asMembers && !asMembers.fault ? { ...asMembers, partial: true } : { ...read, partial };
}
