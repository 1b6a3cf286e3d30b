import { stripVTControlCharacters } from "node:util";
import { isPlaceholder } from "../catalog/placeholders.ts";
import { oneLine } from "../text/lines.ts";
import { fold } from "../text/spelling.ts";
import { capitalised, nameWords } from "../text/words.ts";
import { escapeMarkdown, fence } from "../text/write-markdown.ts";
import { flagIn, isBlank, listedIn, plainText, saysMoreThanStatus, statusesIn } from "./cell-values.ts";
import { type FieldMap, isProse } from "./field-map.ts";
import { cellsOfPage } from "./markdown/body.ts";
import { shapeOf } from "./shapes.ts";
import type { Cell, Item } from "./table.ts";
import type { Use } from "./uses.ts";

/** What a file says of one code, in errdex's terms. */
export interface CodeRow extends Pick<Item, "at" | "number"> {
  code: string;
  /** The name that source code gives it. */
  constant?: string;
  title?: string;
  /** Markdown, but for an example, which may be bare code. */
  why: string;
  suggestion: string;
  example: string;
  group?: string;
  httpStatuses?: number[];
  retryable?: boolean;
  retryNote?: string;
  aliases: string[];
  messages: string[];
  since?: string;
  deprecated?: { note?: string };
  /** The catalog's own facts, by label. */
  facts: Map<string, string>;
}

/** These open an explanation, and need no label to introduce them. */
const isOpening = (label: string) =>
  /^(summary|desc|text|meaning|expl|overview|comment|second|what)/i.test(
    nameWords(label)
      .join("")
      .replace(/^error/, ""),
  );

const titleOfLabel = (label: string) => (/ |^[A-Z]/.test(label) ? label : capitalised(nameWords(label).join(" ")));

/** The parts of a section as one, each said once. */
function joined(parts: Cell[]): string {
  let text = "";
  for (const [place, [label, part]] of parts.entries()) {
    if (text.includes(part.trim())) continue;
    const isIntroduced =
      (text && !isOpening(label) && label !== parts[place - 1]?.[0]) ||
      /^(bad|good|before|after|(in)?correct|wrong)|example ?\W+\w/i.test(label);
    const isBlock = /^\s*([-*+>#|]|\d+\.|```|~~~)/.test(part);
    text += `${text && "\n\n"}${isIntroduced ? `**${escapeMarkdown(titleOfLabel(label))}:**${isBlock ? "\n\n" : " "}` : ""}${part}`;
  }
  return text;
}

const line = (text: string) => oneLine(stripVTControlCharacters(text));

function takeFact(row: CodeRow, use: Use, [label, text]: Cell, remarks: Cell[]): void {
  const isNews = row.title !== undefined && !fold(row.title).includes(fold(text));
  // Under "Error" there may be a whole log, or a message beside the title that the heading gave.
  if (use === "title" && !/^(title|name)$/i.test(label) && (text.includes("```") || isNews))
    remarks.push([label, text]);
  else if (use === "title") row.title ??= line(text);
  else if (use === "group") row.group ??= plainText(text);
  else if (use === "constant") row.constant ??= plainText(text);
  else if (use === "since") row.since ??= plainText(listedIn(text)[0] ?? "");
  else if (use === "alias") row.aliases.push(...plainText(listedIn(text).join(",")).split(/\s*[,;|]\s*/));
  else if (use === "message") row.messages.push(...listedIn(text));
  else if (use === "fact" && plainText(text).length <= 40) row.facts.set(titleOfLabel(label), plainText(text));
  else if (use === "retry") {
    const { flag, note } = flagIn(text);
    row.retryable ??= flag;
    row.retryNote = [...new Set([row.retryNote, note])].filter(Boolean).join(" ") || undefined;
  } else if (use === "deprecated") {
    const { flag, note } = flagIn(text);
    if (flag !== false) row.deprecated ??= { note };
  } else if (use === "status") {
    const statuses = statusesIn(text);
    row.httpStatuses ??= statuses;
    if (!statuses && plainText(text).length <= 40) row.facts.set("Status", plainText(text));
    else if (saysMoreThanStatus(text)) remarks.push([label, text]);
  } else remarks.push([label, text]);
}

// Compilers underline with tildes, so those are a fence only at the very start.
const fenced = (example: string) => (/(^|\n) {0,3}```|^~~~/.test(example) ? example : fence("text", example));

function saysNothing(use: Use, text: string): boolean {
  if (isProse(use)) return isBlank(text) || isPlaceholder(use === "example" ? text : text.replace(/^#{1,6} .*/gm, ""));
  // "None" and "Unknown" are fair names.
  if (use === "code" || use === "title") return !text.trim();
  return isBlank(text) && !(use === "constant" && /^(none|unknown)$/i.test(text));
}

/** The cells that say something, by where they go. Of the labels that `--map` gave a field, only the first that does. */
function cellsByUse(cells: Cell[], uses: Map<string, Use[]>, fields: FieldMap): Map<Use, Cell[]> {
  const byUse = new Map<Use, Cell[]>();
  for (const [label, text] of cells) {
    for (const use of (uses.get(label) ?? fields.of(label)).filter((each) => !saysNothing(each, text))) {
      const trimmed = use === "example" ? text.replace(/^\s*\n/, "").trimEnd() : text.trim();
      byUse.set(use, [...(byUse.get(use) ?? []), [label, trimmed]]);
    }
  }
  for (const [field, labels] of [...fields.mapped].filter(([each]) => each !== "fact" && each !== "code")) {
    const under = (label: string) => (byUse.get(field) ?? []).filter(([other]) => fields.sameLabel(label, other));
    byUse.set(field, labels.map(under).find((found) => found.length) ?? []);
  }
  return byUse;
}

/** A whole page in one cell repeats the other cells, so it is opened only where they explain nothing. */
function withPageOpened(cells: Cell[], uses: Map<string, Use[]>, fields: FieldMap): Map<Use, Cell[]> {
  const byUse = cellsByUse(cells, uses, fields);
  const [[label, page = ""] = []] = byUse.get("page") ?? [];
  if (byUse.get("why")?.length || !/\s/.test(page)) return byUse;
  const others = cells.filter(([other]) => other !== label);
  const values = others.map(([, text]) => text);
  return cellsByUse([...others, ...cellsOfPage(page, fields, values)], uses, fields);
}

/** Several words, in a script with spaces or without. */
const areWords = (text: string) => /\p{L} \S+ .*\p{L}|\p{Lo}{4}/u.test(text);

/** Under a code's heading, a line called "Code" that says something else gives its status or its number. */
const useOfSecondCode = (text: string): Use =>
  statusesIn(text) ? "status" : shapeOf(plainText(text)) && !text.includes("](") ? "alias" : "remark";

/** With `keepsAll`, the item is prose, of which nothing may be lost. */
export function rowOf(
  { at, number, cells }: Item,
  uses: Map<string, Use[]>,
  fields: FieldMap,
  keepsAll: boolean,
): CodeRow {
  const byUse = withPageOpened(cells, uses, fields);
  const cellsFor = (use: Use) => byUse.get(use) ?? [];
  const code = cellsFor("code")[0]?.[1] ?? "";
  const prose = { why: "", suggestion: joined(cellsFor("suggestion")), example: "" };
  const row: CodeRow = { at, number, code, ...prose, aliases: [], messages: [], facts: new Map() };
  const remarks: Cell[] = [];
  for (const [use, own] of [...byUse].filter(([each]) => each !== "page" && !isProse(each))) {
    const others = own.filter(
      ([, text]) => (use !== "code" && use !== "remark") || plainText(text) !== plainText(code),
    );
    for (const cell of others) takeFact(row, use === "code" ? useOfSecondCode(cell[1]) : use, cell, remarks);
  }
  const rank = ([label, text]: Cell) => (text.startsWith("```") ? 2 : Number(!isOpening(label)));
  const causes = cellsFor("why").toSorted((a, b) => rank(a) - rank(b));
  // A message or a word or two explains nothing, but a sentence under a label that is not known may.
  const isExplained =
    causes.length || remarks.some(([label, text]) => !fields.of(label).length && areWords(plainText(text)));
  row.why = isExplained ? joined([...causes, ...(keepsAll ? cellsFor("message") : []), ...remarks]) : "";
  row.example = joined(cellsFor("example").map(([label, text]) => [label, keepsAll ? text : fenced(text)]));
  return row;
}
