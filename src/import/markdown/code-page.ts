import type { RootContent, Table as TableNode } from "mdast";
import { counted, some } from "../../text/counted.ts";
import { parseSource, sourceOf } from "../../text/markdown-source.ts";
import { fence } from "../../text/write-markdown.ts";
import { plainText, statusesIn } from "../cell-values.ts";
import { codeColumn } from "../code-column.ts";
import { isTelling, shapeOf, speaksOfErrors } from "../shapes.ts";
import { type Cell, cellOf, headingLabel, type Item, type ReadContext, type Reading } from "../table.ts";
import { cellsInRow, cellsOfBody, itemTexts, withTitleLine } from "./body.ts";
import { type MarkdownFile, placeOf } from "./document.ts";
import { ancestorsOf, codeIn, codeParts, type Named, type Part, partsOf } from "./headings.ts";

export const namedCells = ({ code, title = "", status = "", alias = "" }: Named): Cell[] =>
  [
    ["code", code],
    ["title", title],
    ["status", status],
    ["alias", alias],
  ].filter(([, text]) => text) as Cell[];

/** The nearest heading above that tells these codes from others. */
function groupOf(part: Part | undefined): Cell[] {
  const isGeneric = (words: string) =>
    /^((all|list of|the|full|complete) )?(error )?(codes?|errors?|reference|catalog(ue)?|list|details|index)( (reference|catalog(ue)?|list|table|index))?$/i.test(
      words,
    );
  const group = ancestorsOf(part).find(({ words, heading }) => heading.depth > 1 && !isGeneric(words));
  return group ? [[headingLabel, group.words]] : [];
}

function tableItems(document: MarkdownFile, table: TableNode, above: Part | undefined, context: ReadContext): Item[] {
  const [header = [], ...rows] = table.children.map((row) => cellsInRow(document.text, row));
  const labels = header.map(plainText);
  const items = rows.map(
    (row, place): Item => ({
      at: placeOf(document, table.children[place + 1] ?? table),
      cells: labels.map((label, column): Cell => [label, row[column] ?? ""]),
    }),
  );
  const asText = items.map(
    (item): Item => ({
      ...item,
      cells: item.cells.map(([label, text]) => [
        label,
        plainText(text).replace(/ .*/, (rest) => (/^ [(–—-]/.test(rest) ? "" : rest)),
      ]),
    }),
  );
  const subject = [document.file, ...ancestorsOf(above).map(({ words }) => words)].join(" ");
  const codeLabel = codeColumn(asText, context, subject);
  // A table of names is one of codes only if something says so: options and variables are spelled the same way.
  if (
    !codeLabel ||
    !speaksOfErrors(`${codeLabel} ${above?.words ?? subject}${/^(name|key|id)$/i.test(codeLabel) ? "" : ` ${subject}`}`)
  )
    return [];

  let heading = groupOf(above);
  return items.flatMap((item) => {
    const cell = cellOf(item, codeLabel);
    const named = codeIn(plainText(cell), [plainText(cell).replace(/[ ,].*/, "")], context.known) ?? {
      code: plainText(cell),
      isMarked: true,
    };
    const others = item.cells.filter(([label]) => label !== codeLabel);
    const isDivider = !others.some(([, text]) => text) && (/^\*\*[^`]*$/.test(cell) || !shapeOf(named.code));
    if (isDivider && cell) heading = [[headingLabel, plainText(cell)]];
    if (isDivider || !shapeOf(named.code)) return [];
    const tidied = others.map(([label, text]): Cell => {
      const [field] = context.fields.of(label);
      // Beside the names, a column called "Code" holds their statuses or their numbers.
      if (field === "code") return [statusesIn(text) ? "status" : "alias", text];
      if (field === "title") return [label, plainText(text)];
      return field === "example" && /^`[^`]+`$/.test(text) ? [label, fence("text", text.slice(1, -1))] : [label, text];
    });
    return [{ ...item, cells: [...namedCells(named), ...tidied, ...heading] }];
  });
}

/** "- `E100`: what it means", as a list item or a paragraph. */
function listItems(document: MarkdownFile, block: RootContent, above: Part | undefined, context: ReadContext): Item[] {
  const texts =
    block.type === "list"
      ? itemTexts(document.text, block)
      : block.type === "paragraph"
        ? [sourceOf(document.text, block)]
        : [];
  return texts.flatMap((text, place) => {
    const [, code = "", aside = "", body = ""] =
      /^[*_`]*([^\s*`]+?)[*_`]*( \([^()\n]*\))?(?::[*_`]*\s| [-–—] |\n)\s*([\s\S]+)$/.exec(text) ?? [];
    const named = codeIn(code + aside, /^[*_`]/.test(text) ? [code] : [], context.known);
    const isCode =
      named &&
      !context.fields.of(code).length &&
      (isTelling(shapeOf(code)) || (named.isMarked && shapeOf(code) !== "word"));
    if (!isCode || !speaksOfErrors(`${document.file} ${above?.words}`)) return [];
    const cells = [
      ...namedCells(named),
      ...cellsOfBody(body, parseSource(body).children, context.fields),
      ...groupOf(above),
    ];
    return [{ at: placeOf(document, block.type === "list" ? (block.children[place] ?? block) : block), cells }];
  });
}

const codeOf = (item: Item) => cellOf(item, "code");

/** Each code of a page: under a heading of its own, in a row of a table or, where there are neither, in a list. */
export function readCodePage(document: MarkdownFile, context: ReadContext): Reading {
  const { blocks, text, file } = document;
  const parts = partsOf(blocks, context.known);
  const title = document.frontMatter.find(([label]) => label === "title")?.[1] ?? "";
  const codes = codeParts(parts, context, `${file} ${title}`);
  const isTaken = new Array<boolean>(blocks.length).fill(false);
  const headings = codes.map((part): Item => {
    isTaken.fill(true, part.start, part.end);
    const body = cellsOfBody(text, blocks.slice(part.start + 1, part.end), context.fields);
    const cells = [
      ...namedCells(part.named as Named),
      ...(part.named?.title ? body : withTitleLine(body, context.fields)),
    ];
    return { at: placeOf(document, part.heading), cells: [...cells, ...groupOf(part.parent)] };
  });

  const starts = new Map(parts.map((part) => [part.start, part]));
  let above: Part | undefined;
  const loose = blocks.flatMap((block, place) => {
    above = starts.get(place) ?? above;
    return isTaken[place] || block.type === "heading" ? [] : [{ block, above }];
  });
  const found = loose.flatMap((place) =>
    place.block.type === "table" ? [{ ...place, items: tableItems(document, place.block, place.above, context) }] : [],
  );
  // Beside real codes, a table of HTTP statuses or of exit codes only sums them up.
  const isSummary = (items: Item[]) => items.every((item) => /^\d{1,3}$/.test(codeOf(item)));
  const hasNames = [headings, ...found.map(({ items }) => items)].some((items) => !isSummary(items));
  const tables = found.filter(({ items }) => items.length && !(hasNames && isSummary(items)));
  const lists =
    headings.length || tables.length
      ? []
      : loose
          .map((place) => ({ ...place, items: listItems(document, place.block, place.above, context) }))
          .filter(({ items }) => items.length);

  const read = new Set([...tables, ...lists].map(({ block }) => block));
  const unread = loose.filter(({ block }) => !read.has(block));
  const under = [...new Set(unread.map(({ above }) => `"${above?.words ?? "the top of the page"}"`))];
  const unreadTables = unread
    .filter(({ block }) => block.type === "table")
    .map(({ block }) => String(placeOf(document, block).line));
  const listed = lists.flatMap(({ items }) => items);
  const from = [
    headings.length && counted(headings.length, "heading"),
    tables.length && counted(tables.length, "table"),
    listed.length && counted(listed.length, "list item"),
  ];
  return {
    table: { names: [], codeLabel: "code", items: [...headings, ...tables.flatMap(({ items }) => items), ...listed] },
    from: from.filter(Boolean).join(" and "),
    skipped: [
      under.length ? `Left out, as it is under no code: the text under ${some(under)}.` : "",
      unreadTables.length ? `Left out, as it holds no codes: the table at line ${some(unreadTables)}.` : "",
    ].filter(Boolean),
  };
}
