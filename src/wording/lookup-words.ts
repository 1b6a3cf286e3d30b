import { inEnglish, phrases } from "./phrases.ts";

/* What the lookup says, in the page and in the terminal. `Backticks` mark code. */

export const answerWords = phrases("answer", {
  nothing: "No known error code found.",
  guesses: "No exact match. Did you mean:",
  related: "Related pages",
  inAll: "In all:",
  fault: "Breaks the catalog's rules:",
  empty: "{{file}} is empty.",
  notText: "{{file}} is not text. Give a log in UTF-8, or in UTF-16 with a byte order mark; it may be gzipped.",
  badGzip: "{{file}} is a damaged or unfinished gzip file. Unpack what you can of it, and give that.",
  lines: { one: "Only on line {{line}}", other: "On {{count}} lines, first on line {{line}}" },
  linesOf: {
    one: "Only on line {{line}} of {{file}}",
    other: "On {{count}} lines of {{file}}, first on line {{line}}",
  },
});

export function linesLabel(
  lines: { count: number; firstLine: number; file?: string | undefined },
  translate = inEnglish,
): string {
  const { count, firstLine, file } = lines;
  const [words, line] = [translate(answerWords), String(firstLine)];
  return file === undefined ? words.lines({ count, line }) : words.linesOf({ count, line, file });
}
