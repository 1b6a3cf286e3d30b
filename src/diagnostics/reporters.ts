import { counted } from "../text/counted.ts";
import { printable, printableJson } from "../text/printable.ts";
import type { Diagnostic } from "./diagnostic.ts";

const printableLine = (text: string) => printable(text).replace(/\s*\n\s*/g, " ");

function text(diagnostics: Diagnostic[]): string {
  const warnings = diagnostics.filter((diagnostic) => diagnostic.warning).length;
  const totals = [counted(diagnostics.length - warnings, "problem"), warnings && counted(warnings, "warning")];
  const items = diagnostics.map(
    ({ file, line, rule, message, fix }) =>
      `${printableLine(`${file}:${line}  ${rule}  ${message}`)}\n  ${printableLine(fix)}\n\n`,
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

export const reporters = { text, github, json: (diagnostics: Diagnostic[]) => printableJson({ diagnostics }) };

export type Format = keyof typeof reporters;
