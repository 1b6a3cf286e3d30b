import { stripVTControlCharacters } from "node:util";
import { isPlaceholder } from "../catalog/placeholders.ts";
import { oneLine } from "../text/lines.ts";
import { capitalised, wordsOf } from "../text/words.ts";
import { escapeMarkdown, fence } from "../text/write-markdown.ts";
import { flagIn, isBlank, isStatusColumn, linesOf, plainText, saysMoreThanStatus, statusesIn } from "./cell-values.ts";
import { isIdColumn, isIdLabel } from "./code-column.ts";
import { type Field, type FieldMap, isProse } from "./fields.ts";
import { cellsOfPage } from "./markdown/body.ts";
import { commonShape, isTelling, shapeOf } from "./shapes.ts";
import { type Cell, constantLabel, type Item, labelsOf, type Table, valuesOf } from "./table.ts";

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

/** Where a cell goes. A reader marks the name of a constant, and a remark is what no field has a place for. */
export type Use = Field | "constant" | "remark";

/** A column's label may mean one thing or another; its values say which. */
export function usesOf({ items, codeLabel }: Table, fields: FieldMap, keepsAll: boolean): Map<string, Use[]> {
  function uses(label: string): Use[] {
    const usual = fields.of(label).filter((field) => field !== "code");
    if (label === codeLabel || (keepsAll && fields.of(label).includes("code")))
      return ["code", ...usual.filter((field) => fields.mapped.has(field))];
    if (label === constantLabel) return ["constant"];
    if (usual.some((field) => fields.mapped.has(field) || field === "status" || field === "fact")) return usual;
    const values = isIdLabel(label) ? valuesOf(items, label).map(plainText) : [];
    if (isStatusColumn(values) && !fields.mapped.has("status")) return ["status"];
    const shape = isIdColumn(values) ? commonShape(values) : undefined;
    if (shape) return isTelling(shape) && !fields.mapped.has("alias") ? ["alias", "constant"] : ["constant"];
    return usual.length || !keepsAll ? usual : ["remark"];
  }
  return new Map(labelsOf(items).map((label) => [label, uses(label)]));
}

/** These open an explanation, and need no label to introduce them. */
const isOpening = (label: string) =>
  /^(summary|desc|text|meaning|expl|overview|comment|second|what)/i.test(
    wordsOf(label)
      .join("")
      .replace(/^error/, ""),
  );

const titleOfLabel = (label: string) => (/ |^[A-Z]/.test(label) ? label : capitalised(wordsOf(label).join(" ")));

/** The parts of a section as one, each said once. */
function joined(parts: Cell[]): string {
  let text = "";
  for (const [label, part] of parts) {
    if (text.includes(part.trim())) continue;
    const isIntroduced =
      (text && !isOpening(label)) || /^(bad|good|before|after|(in)?correct|wrong)|example ?\W+\w/i.test(label);
    const isBlock = /^\s*([-*+>#|]|\d+\.|```|~~~)/.test(part);
    text += `${text && "\n\n"}${isIntroduced ? `**${escapeMarkdown(titleOfLabel(label))}:**${isBlock ? "\n\n" : " "}` : ""}${part}`;
  }
  return text;
}

const line = (text: string) => oneLine(stripVTControlCharacters(text));

function takeFact(row: CodeRow, use: Use, [label, text]: Cell, remarks: Cell[]): void {
  if (use === "title") row.title ??= line(text);
  else if (use === "group") row.group ??= plainText(text);
  else if (use === "constant") row.constant ??= plainText(text);
  else if (use === "since") row.since ??= plainText(linesOf(text)[0] ?? "");
  else if (use === "alias") row.aliases.push(...plainText(linesOf(text).join(",")).split(/\s*[,;|]\s*/));
  else if (use === "message") row.messages.push(...linesOf(text));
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

/** With `keepsAll`, the item is prose, of which nothing may be lost. */
export function rowOf(item: Item, uses: Map<string, Use[]>, fields: FieldMap, keepsAll: boolean): CodeRow {
  const { at, number } = item;
  const row: CodeRow = {
    at,
    number,
    code: "",
    why: "",
    suggestion: "",
    example: "",
    aliases: [],
    messages: [],
    facts: new Map(),
  };
  const byUse = new Map<Use, Cell[]>();
  for (const [label, text] of item.cells) {
    for (const use of uses.get(label) ?? fields.of(label)) {
      const isEmpty =
        use === "why" || use === "suggestion" || use === "example"
          ? isPlaceholder(text)
          : use === "code" || use === "title"
            ? !text.trim()
            : isBlank(text);
      if (!isEmpty)
        byUse.set(use, [
          ...(byUse.get(use) ?? []),
          [label, use === "example" ? text.replace(/^\s*\n/, "").trimEnd() : text.trim()],
        ]);
    }
  }
  for (const [field, labels] of fields.mapped) {
    const cells = byUse.get(field) ?? [];
    const first = labels.find((label) => cells.some(([other]) => fields.sameLabel(label, other)));
    if (field !== "fact" && field !== "code")
      byUse.set(
        field,
        cells.filter(([other]) => fields.sameLabel(first ?? "", other)),
      );
  }

  // A whole page in one cell repeats the other cells, so it is read only where they explain nothing.
  const [page] = byUse.get("page") ?? [];
  if (page && !byUse.get("why")?.length && /\s/.test(page[1])) {
    const others = item.cells.filter(([label]) => label !== page[0]);
    return rowOf(
      {
        ...item,
        cells: [
          ...others,
          ...cellsOfPage(
            page[1],
            fields,
            others.map(([, text]) => text),
          ),
        ],
      },
      uses,
      fields,
      keepsAll,
    );
  }

  const remarks: Cell[] = [];
  for (const [use, cells] of byUse) {
    if (use === "code") {
      row.code = cells[0]?.[1] ?? "";
      // Under a code's heading, a line called "Code" gives its status or its number.
      for (const cell of cells.filter(([, text]) => plainText(text) !== plainText(row.code)))
        takeFact(row, statusesIn(cell[1]) ? "status" : shapeOf(plainText(cell[1])) ? "alias" : "remark", cell, remarks);
    } else if (use !== "page" && !isProse(use as Field)) for (const cell of cells) takeFact(row, use, cell, remarks);
  }
  const causes = (byUse.get("why") ?? []).toSorted(([a], [b]) => Number(isOpening(b)) - Number(isOpening(a)));
  const shown = keepsAll ? (byUse.get("message") ?? []) : [];
  // A remark or a message explains nothing by itself.
  row.why = causes.length ? joined([...causes, ...shown, ...remarks]) : "";
  row.suggestion = joined(byUse.get("suggestion") ?? []);
  row.example = joined((byUse.get("example") ?? []).map(([label, text]) => [label, keepsAll ? text : fenced(text)]));
  return row;
}

// Compilers underline with tildes, so those are a fence only at the very start.
const fenced = (example: string) => (/(^|\n) {0,3}```|^~~~/.test(example) ? example : fence("text", example));
