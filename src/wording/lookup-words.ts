import { type Span, spanLabel } from "../catalog/ranges.ts";
import { counted } from "../text/counted.ts";

/* What the lookup says, in the page and in the terminal. `Backticks` mark code. */

/** How a match that is not certain is labelled. */
export const certaintyLabels = { exact: undefined, message: "Recognised by its message", guess: "A guess" };

export function linesLabel(lines: { count: number; firstLine: number; file?: string | undefined }): string {
  const { count, firstLine, file } = lines;
  const where = file === undefined ? "" : ` of ${file}`;
  return count > 1
    ? `On ${counted(count, "line")}${where}, first on line ${firstLine}`
    : `Only on line ${firstLine}${where}`;
}

export const unknownNotes = {
  unregistered(code: string, catalog: string, range?: Span & { owner: string }) {
    const owner = range ? ` It lies in ${spanLabel(range)}, which ${range.owner} owns.` : "";
    return `\`${code}\` is unknown: the ${catalog} catalog does not have it.${owner}`;
  },
  foreign: (code: string) => `\`${code}\` is unknown: no catalog here has it, so it may be another program's.`,
  vendor: (code: string, catalog: string, advice = "") =>
    `\`${code}\` is a vendor code, which ${catalog} does not register. ${advice}`,
};

export const answerWords = {
  nothing: "No known error code found.",
  guesses: "No exact match. Did you mean:",
  related: "Related pages",
  inAll: "In all:",
  fault: "Breaks the catalog's rules:",
  empty: (file: string) => `${file} is empty.`,
  notText: (file: string) =>
    `${file} is not text. Give a log in UTF-8, or in UTF-16 with a byte order mark; it may be gzipped.`,
  badGzip: (file: string) => `${file} is a damaged or unfinished gzip file. Unpack what you can of it, and give that.`,
};
