import type { List, RootContent, Table as TableNode } from "mdast";
import { oneLine } from "../../text/lines.ts";
import { endOf, parseSource, sourceOf, startOf, wordsIn } from "../../text/markdown-source.ts";
import { fence } from "../../text/write-markdown.ts";
import { plainText } from "../cell-values.ts";
import { type FieldMap, isProse } from "../field-map.ts";
import { type Cell, mostly } from "../table.ts";

/** The label of prose that stands under none. */
const unlabelled = "text";

const boldLabel =
  /^(?:[^\w\s*_`[]{1,3} )?(\*\*|__|\*|_)([^*_\n]{1,60}?)(?:[:：]\1|\1[:：]|\1(?=[ \t]*(?:\\?$|[-–—] )))[ \t]*(?:[-–—] )?(.*)$/;
const plainLabel = /^([A-Z][\w ]{1,40}):(?:[ \t]+(.*))?$/;

/** A line that opens with "**Fix:**" or "Fix:". A plain label is one word, or one that some field answers to. */
function labelled(line: string, fields: FieldMap): Cell | undefined {
  const [, , bold, afterBold = ""] = boldLabel.exec(line) ?? [];
  if (bold) return [bold.trim(), afterBold.replace(/^\\$/, "")];
  const [, plain, rest = ""] = plainLabel.exec(line) ?? [];
  const words = plain?.split(" ").length ?? 0;
  return plain && (fields.of(plain).length ? words < 5 : words === 1 && rest) ? [plain, rest] : undefined;
}

export const cellsInRow = (text: string, row: TableNode["children"][number]) =>
  row.children.map(({ children }) => {
    const [first, last] = [children[0], children.at(-1)];
    const source = first && last ? text.slice(startOf(first), endOf(last)) : "";
    return source
      .replaceAll("\\|", "|")
      .replace(/\s*(?:<br ?\/?>\s*)+/g, "\n\n")
      .trim();
  });

/** A small table of one code's facts, with the labels down its side or along its top. */
function factsInTable(text: string, { children }: TableNode, fields: FieldMap): Cell[] | undefined {
  const [header = [], ...rows] = children.map((row) => cellsInRow(text, row));
  const isKnown = ([label]: Cell) => fields.of(label).length;
  const down = [header, ...rows].map(([label = "", value = ""]): Cell => [plainText(label), value]);
  const along = header.map((label, column): Cell => [plainText(label), rows[0]?.[column] ?? ""]);
  if (rows.length === 1 && mostly(along, isKnown)) return along;
  return header.length === 2 && mostly(down.slice(1), isKnown)
    ? down.filter((cell, row) => row || isKnown(cell))
    : undefined;
}

/** The text of each item, as if it stood in no list. */
export const itemTexts = (text: string, { children }: List) =>
  children.map((item) => {
    const [marker = ""] = /^\s*(?:[-*+]|\d+[.)]) +/.exec(sourceOf(text, item)) ?? [];
    return sourceOf(text, item)
      .slice(marker.length)
      .replace(new RegExp(`^ {1,${marker.length || 1}}`, "gm"), "");
  });

/** Code that ends an explanation is its example, unless something else is called that. */
function withTrailingExample(cells: Cell[], fields: FieldMap): Cell[] {
  const last = cells.findLast(([label]) => fields.of(label).includes("why"));
  if (!last?.[1].endsWith("```") || cells.some(([label]) => fields.of(label).includes("example"))) return cells;
  const blocks = parseSource(last[1]).children;
  const first = blocks[blocks.findLastIndex(({ type }) => type !== "code") + 1];
  if (!first || first === blocks[0]) return cells;
  const [explanation, example] = [last[1].slice(0, startOf(first)), last[1].slice(startOf(first))];
  return [...cells.map((cell): Cell => (cell === last ? [last[0], explanation] : cell)), ["example", example]];
}

/** Sorts what is said under a code's heading by the sub-headings and labels that it stands under. */
export function cellsOfBody(text: string, blocks: RootContent[], fields: FieldMap): Cell[] {
  const cells: Cell[] = [];
  let prose: Cell | undefined;
  /** The label of a fact whose value is the next block. */
  let awaited: string | undefined;
  /** The depth of the heading that opened `prose`. */
  let depth = Infinity;

  function startProse(cell: Cell): void {
    cells.push(cell);
    prose = cell;
  }

  function say(markdown: string, gap = "\n\n"): void {
    if (awaited !== undefined) cells.push([awaited, markdown]);
    else if (prose) prose[1] += (prose[1] && gap) + markdown;
    else startProse([unlabelled, markdown]);
    awaited = undefined;
  }

  /** Whether the label has taken its text. */
  function open([label, rest]: Cell, isAlone = false): boolean {
    const own = fields.of(label);
    // Under an Example, "Message" and "Fix" are about that example.
    if (
      prose &&
      fields.of(prose[0]).includes("example") &&
      own.some((field) => field === "message" || field === "title")
    )
      return false;
    const isShortRemark = !own.length && rest.trim() && (isAlone || rest.length <= 60) && !prose;
    if (own.some(isProse)) startProse([label, rest]);
    else if (own.length && !rest.trim()) awaited = label;
    else if (own.length || isShortRemark) cells.push([label, rest]);
    return Boolean(own.length || isShortRemark);
  }

  function readLines(paragraph: string): void {
    let gap = "\n\n";
    for (const line of paragraph.split("\n")) {
      const cell = labelled(line, fields);
      const isTaken = cell && open(cell, line === paragraph);
      if (!isTaken) say(line, gap);
      gap = isTaken && !fields.of(cell[0]).some(isProse) ? "\n\n" : "\n";
    }
  }

  function read(text: string, block: RootContent): void {
    const source = sourceOf(text, block);
    const facts = block.type === "table" && /^(### .*)?$/.test(prose?.[1] ?? "") && factsInTable(text, block, fields);
    const items = block.type === "list" ? itemTexts(text, block) : [];
    const labels = items.map((item) => labelled(item.replace(/\n[\s\S]*/, ""), fields)?.[0] ?? "");
    // At the very start, a list whose every item has a label is the code's form, even in another language.
    const isForm = !cells.length && labels.every(Boolean);
    if (facts) cells.push(...facts);
    else if (block.type === "paragraph") readLines(source);
    else if (mostly(labels, (label) => fields.of(label).length, isForm ? 0 : 0.49)) {
      for (const item of items) for (const inner of parseSource(item).children) read(item, inner);
    } else if (block.type === "heading") {
      const isWithin = block.depth > depth;
      if (!isWithin && open([oneLine(wordsIn(block)).replace(/:?( ?\{ ?#\S+ ?\})?$/, ""), ""])) depth = block.depth;
      else say(`### ${source.replace(/^#+\s*|\n[\s=-]+$| ?\{ ?#\S+ ?\}$/g, "")}`);
    } else if (block.type === "code" && !/^\s*(```|~~~)/.test(source)) say(fence("text", block.value));
    else say(source);
  }

  for (const block of blocks) read(text, block);
  return withTrailingExample(cells, fields);
}

export const cellsOfText = (text: string, fields: FieldMap) => cellsOfBody(text, parseSource(text).children, fields);

/** A short first line that is no sentence is a title, if it is set off or the explanation has a label of its own. */
export function withTitleLine(cells: Cell[], fields: FieldMap): Cell[] {
  const [[label, text] = ["", ""], ...rest] = cells;
  const [, mark, line, more = ""] = /^(### |> )?(.{1,200})(?<![.:!])(?:\n\n([\s\S]+))?$/.exec(text) ?? [];
  const isSetOff = mark === "> " ? !line?.includes(":") : mark && /^\S+ \S+ [^?]+$/.test(line ?? "");
  const isExplained = more ? isSetOff : rest.some(([other]) => fields.of(other).includes("why"));
  return label === unlabelled && line && isExplained
    ? [["title", plainText(line)], ...(more ? [[label, more] as Cell] : []), ...rest]
    : cells;
}

/** The cells of a whole page that was kept in one cell, less its headings that only repeat what is `known`. */
export function cellsOfPage(page: string, fields: FieldMap, known: string[]): Cell[] {
  const repeats = (block: RootContent) =>
    block.type === "heading" && known.some((value) => value.trim() && wordsIn(block).includes(value.trim()));
  return cellsOfBody(
    page,
    parseSource(page).children.filter((block) => !repeats(block)),
    fields,
  );
}
