import { counted } from "../text/counted.ts";
import { printable, printableJson } from "../text/printable.ts";
import type { Diagnostic } from "./diagnostic.ts";

const printableLine = (text: string) => printable(text).replace(/\s*\n\s*/g, " ");

const shownPerRule = 10;

interface TextOptions {
  /** List every problem, not only the first few of each rule. */
  all?: boolean | undefined;
  /** What the last line starts with. */
  summary?: string;
  /** How to see the problems that are not listed. */
  seeAll?: string;
}

function text(
  diagnostics: Diagnostic[],
  { all, summary, seeAll = "`errdex check --all` lists them all" }: TextOptions = {},
): string {
  const perRule = new Map<string, number>();
  const shown = diagnostics.filter(({ rule }) => {
    perRule.set(rule, (perRule.get(rule) ?? 0) + 1);
    return all || (perRule.get(rule) ?? 0) <= shownPerRule;
  });
  const items = shown.map(
    ({ file, line, rule, message, fix }) =>
      `${printableLine(`${file}:${line}  ${rule}  ${message}`)}\n  ${printableLine(fix)}`,
  );
  if (shown.length < diagnostics.length) {
    const counts = [...perRule].map(([rule, count]) => `${count.toLocaleString("en").padStart(8)}  ${rule}`);
    items.push([`Above are the first ${shownPerRule} of each rule; ${seeAll}.`, ...counts].join("\n"));
  }
  const warnings = diagnostics.filter((diagnostic) => diagnostic.warning).length;
  const totals = [counted(diagnostics.length - warnings, "problem"), warnings && counted(warnings, "warning")];
  return [...items, `${summary ? `${summary} ` : ""}${totals.filter(Boolean).join(", ")}.`].join("\n\n");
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

export const reporters: Record<Format, typeof text> = {
  text,
  github,
  json: (diagnostics) => printableJson({ diagnostics }),
};

export type Format = "text" | "github" | "json";
