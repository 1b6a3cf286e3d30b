import { sourceOf } from "../../text/markdown-source.ts";
import { isTelling, shapeOf, speaksOfErrors } from "../shapes.ts";
import type { Item, ReadContext } from "../table.ts";
import { cellsOfText, itemTexts } from "./body.ts";
import type { MarkdownFile } from "./document.ts";
import { groupOf, type Loose } from "./headings.ts";
import { codeIn, namedCells } from "./named-code.ts";

const entry =
  /^(?:(?:Code|Error) )?[*_`]*([^\s*`[]+?)[*_`]*( \([^()\n]*\))?(?:(?: ?:[*_`]*\s| [-–—] |\n)\s*([\s\S]+))?$/;

/** Each item of a list, or each line of a paragraph whose lines all start with a name. */
function entriesOf({ text }: MarkdownFile, { block }: Loose): { text: string; line: number }[] {
  const first = block.position?.start.line ?? 1;
  if (block.type === "list")
    return itemTexts(text, block).map((item, place) => ({
      text: item,
      line: block.children[place]?.position?.start.line ?? first,
    }));
  const lines = block.type === "paragraph" ? sourceOf(text, block).split("\n") : [];
  return lines.every((line) => entry.test(line))
    ? lines.map((line, place) => ({ text: line, line: first + place }))
    : [{ text: lines.join("\n"), line: first }];
}

/** "- `E100`: what it means". Where a page has `found` its codes in other ways, a list may only add to those. */
export function codeLists(
  document: MarkdownFile,
  loose: Loose[],
  context: ReadContext,
  found: ReadonlySet<string>,
): (Loose & { items: Item[] })[] {
  const { file } = document;
  const { fields, known } = context;
  const lists = loose.map((place) => {
    const items = entriesOf(document, place).flatMap(({ text, line }): Item[] => {
      const [, code = "", aside = "", body = ""] = entry.exec(text) ?? [];
      const named = codeIn(code + aside, /^[*_`]/.test(text) ? [code] : [], known);
      const looksLikeOne = () =>
        !fields.of(code).length && (isTelling(shapeOf(code)) || (body && named?.isMarked && shapeOf(code) !== "word"));
      const isCode = found.size ? found.has(code) : looksLikeOne() && speaksOfErrors(`${file} ${place.above?.words}`);
      if (!named || !isCode) return [];
      const cells = [...namedCells(named), ...cellsOfText(body, fields), ...groupOf(place.above)];
      return [{ at: { file, line }, cells }];
    });
    return { ...place, items };
  });
  return lists.filter(({ items }) => items.length);
}
