import { counted, type Diagnostic } from "../catalog/diagnostic.ts";

/** Text from a file or a log, with nothing left in it that a terminal would obey. */
export const printable = (text: string) => text.replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu, "\uFFFD");

const oneLine = (text: string) => printable(text).replace(/\s*\n\s*/g, " ");

function text(diagnostics: Diagnostic[]): string {
  const warnings = diagnostics.filter((diagnostic) => diagnostic.warning).length;
  const totals = [counted(diagnostics.length - warnings, "problem"), warnings && counted(warnings, "warning")];
  const items = diagnostics.map(
    ({ file, line, rule, message, fix }) => `${oneLine(`${file}:${line}  ${rule}  ${message}`)}\n  ${oneLine(fix)}\n\n`,
  );
  return `${items.join("")}${totals.filter(Boolean).join(", ")}.`;
}

function github(diagnostics: Diagnostic[]): string {
  const data = (value: string) => printable(value).replace(/[%\n]/g, encodeURIComponent);
  const property = (value: string) => data(value).replace(/[:,]/g, encodeURIComponent);
  return diagnostics
    .map(({ file, line, rule, message, fix, warning }) => {
      const where = `file=${property(file)},line=${line},title=${property(rule)}`;
      return `::${warning ? "warning" : "error"} ${where}::${data(`${message}\n${fix}`)}`;
    })
    .join("\n");
}

/** JSON.stringify leaves C1 controls and direction overrides as they are. */
export function printableJson(value: unknown): string {
  const escaped = (char: string) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value, null, 2).replace(/[\x7f-\x9f\p{Bidi_Control}]/gu, escaped);
}

export const reporters = { text, github, json: (diagnostics: Diagnostic[]) => printableJson({ diagnostics }) };

export type Format = keyof typeof reporters;
