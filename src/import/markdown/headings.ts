import type { Heading, RootContent } from "mdast";
import { oneLine } from "../../text/lines.ts";
import { sourceOf, wordsIn } from "../../text/markdown-source.ts";
import { plainText, statusesIn } from "../cell-values.ts";
import type { FieldMap } from "../field-map.ts";
import { isTelling, shapeOf } from "../shapes.ts";
import { type Cell, headingLabel, type ReadContext } from "../table.ts";
import { cellsOfBody } from "./body.ts";
import { type MarkdownFile, unnumbered } from "./document.ts";
import { besideCode, codeIn, type Named } from "./named-code.ts";

/** A heading, with what stands under it up to the next one of its rank. */
export interface Part {
  heading: Heading;
  words: string;
  parent: Part | undefined;
  /** Places among the document's blocks. */
  start: number;
  end: number;
  /** The code that it names, if it could be one. */
  named: Named | undefined;
}

const markedIn = (node: RootContent): string[] =>
  node.type === "inlineCode" ? [node.value] : "children" in node ? node.children.flatMap(markedIn) : [];

const propertyLine = /^\W{0,6}code(?:`|\*\*)[^\n]{0,40}?(['"])([\w./:-]+)\1/gm;

/** The one value that the docs of a class give its property, as in "`code` {string} Always `'X'`". */
export function codeProperty(text: string, blocks: RootContent[]): string | undefined {
  const prose = blocks.filter(({ type }) => type !== "code").map((block) => sourceOf(text, block));
  const [only, ...others] = prose.flatMap((block) =>
    Array.from(block.matchAll(propertyLine), (match) => match[2] ?? ""),
  );
  return only && !others.length && isTelling(shapeOf(only)) ? only : undefined;
}

/** The code that the first lines under a heading give as "**Code:** `X`". */
function statedCode(text: string, blocks: RootContent[], fields: FieldMap): string | undefined {
  const isRowOfCodes = (block: RootContent) => block.type === "table" && block.children.length < 3;
  const opening = blocks
    .slice(0, 3)
    .filter((block) => !isRowOfCodes(block) && /code/i.test(sourceOf(text, block).slice(0, 400)));
  const codes = cellsOfBody(text, opening, fields)
    .filter(([label]) => fields.of(label).includes("code"))
    .map(([, value]) => plainText(value));
  return codes.length === 1 && shapeOf(codes[0] ?? "") && !statusesIn(codes[0] ?? "") ? codes[0] : undefined;
}

export function partsOf({ blocks, text }: MarkdownFile, { fields, known }: ReadContext): Part[] {
  const parts: Part[] = [];
  const open: Part[] = [];
  for (const [place, heading] of blocks.entries()) {
    if (heading.type !== "heading") continue;
    for (let last = open.at(-1); last && last.heading.depth >= heading.depth; last = open.at(-1)) {
      last.end = place;
      open.pop();
    }
    const [, words = "", anchor] = /^(.*?) ?(?:\{ ?#(\S+?) ?\}|[¶#🔗])?$/u.exec(oneLine(wordsIn(heading))) ?? [];
    const byAnchor = anchor && (known.has(anchor) || fields.of("anchor").includes("code"));
    const named = byAnchor
      ? { code: anchor, isMarked: true, isStated: true, title: words === anchor ? "" : words }
      : codeIn(words, markedIn(heading), known);
    const part = { heading, words, named, parent: open.at(-1), start: place, end: blocks.length };
    parts.push(part);
    open.push(part);
  }
  for (const [place, part] of parts.entries()) {
    if (isTelling(shapeOf(part.named?.code ?? "")) && !statusesIn(part.words)) continue;
    const own = blocks.slice(part.start + 1, parts[place + 1]?.start);
    const stated = statedCode(text, own, fields) ?? codeProperty(text, own);
    if (stated)
      part.named = {
        code: stated,
        isMarked: true,
        isStated: true,
        ...(part.words !== stated && besideCode(part.words.replace(/^Class: /, ""))),
      };
  }
  return parts;
}

export const ancestorsOf = (part: Part | undefined): Part[] => (part ? [part, ...ancestorsOf(part.parent)] : []);

/** The nearest heading above that tells these codes from others. */
export function groupOf(part: Part | undefined): Cell[] {
  const isGeneric = (words: string) =>
    /^((all|list of|the|full|complete|detailed|quick) )?(error )?(codes?|errors?|reference|catalog(ue)?|list|details|types|index)( (reference|catalog(ue)?|list|table|index))?$/i.test(
      words,
    );
  const group = ancestorsOf(part).find(({ words, heading }) => heading.depth > 1 && !isGeneric(words));
  return group ? [[headingLabel, unnumbered(group.words)]] : [];
}

/** A block that is under no code's heading, and the heading that it is under. */
export interface Loose {
  block: RootContent;
  above: Part | undefined;
}
