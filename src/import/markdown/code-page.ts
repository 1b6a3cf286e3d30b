import { counted, some } from "../../text/counted.ts";
import { isStatusColumn } from "../cell-values.ts";
import { cellOf, type FoundTable, type Item, type ReadContext, valuesOf } from "../table.ts";
import { cellsOfBody, withTitleLine } from "./body.ts";
import { type MarkdownFile, placeOf } from "./document.ts";
import { codeParts, groupOf, type Named, namedCells, type Part, partsOf } from "./headings.ts";
import { codeLists } from "./lists.ts";
import { codeTables } from "./tables.ts";

/** Each code of a page: under a heading of its own, in a row of a table or, where there are neither, in a list. */
export function readCodePage(document: MarkdownFile, context: ReadContext): FoundTable {
  const { blocks, text, file } = document;
  const parts = partsOf(document, context);
  const title = document.frontMatter.find(([label]) => label === "title")?.[1] ?? "";
  // A heading that has only a table of codes under it is their group, whatever it looks like.
  const headsTable = (part: Part) => {
    const [block, ...more] = blocks.slice(part.start + 1, part.end);
    return (
      block &&
      !more.length &&
      codeTables(document, [{ block, above: part }], context).some(({ items }) =>
        valuesOf(items, "code").some((code) => code !== part.named?.code),
      )
    );
  };
  const codes = codeParts(parts, context, `${file} ${title}`).filter((part) => !headsTable(part));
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
  const found = codeTables(document, loose, context);
  // Beside real codes, a table of HTTP statuses or of exit codes only sums them up.
  const isSummary = (items: Item[]) =>
    isStatusColumn(valuesOf(items, "code")) ||
    items.every((item) => /^(\d{1,2}|1[23]\d|255)$/.test(cellOf(item, "code")));
  const hasNames = [headings, ...found.map(({ items }) => items)].some((items) => !isSummary(items));
  const tables = found.filter(({ items }) => !(hasNames && isSummary(items)));
  const sofar = [...headings, ...tables.flatMap(({ items }) => items)];
  const lists = codeLists(document, loose, context, new Set(valuesOf(sofar, "code")));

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
    table: { names: [], codeLabel: "code", items: [...sofar, ...listed] },
    from: from.filter(Boolean).join(" and "),
    skipped: [
      under.length ? `Left out, as it is under no code: the text under ${some(under)}.` : "",
      unreadTables.length ? `Left out, as it holds no codes: the table at line ${some(unreadTables)}.` : "",
    ].filter(Boolean),
  };
}
