import { counted, some } from "../../text/counted.ts";
import { isStatus, isStatusColumn } from "../cell-values.ts";
import { cellOf, type FoundTable, type Item, type ReadContext, valuesOf } from "../table.ts";
import { cellsOfBody, withTitleLine } from "./body.ts";
import { codeParts } from "./code-parts.ts";
import { type MarkdownFile, placeOf } from "./document.ts";
import { groupOf, type Part, partsOf } from "./headings.ts";
import { codeLists } from "./lists.ts";
import { type Named, namedCells } from "./named-code.ts";
import { codeTables } from "./tables.ts";

/** Each code of a page: under a heading of its own, in a row of a table or, where there are neither, in a list. */
export function readCodePage(document: MarkdownFile, context: ReadContext): FoundTable {
  const { blocks, text, file } = document;
  const parts = partsOf(document, context);
  const title = document.frontMatter.find(([label]) => label === "title")?.[1] ?? "";
  // A heading that has only a table of codes under it is their group, whatever it looks like. So is a status over one.
  const headsTable = (part: Part) => {
    const own = blocks.slice(part.start + 1, part.end).map((block) => ({ block, above: part }));
    const tables = own.length === 1 || isStatus(part.named?.code ?? "") ? codeTables(document, own, context) : [];
    return tables.some(({ items }) => valuesOf(items, "code").some((code) => code !== part.named?.code));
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
  const known = new Set([...context.known, ...valuesOf(headings, "code")]);
  const found = codeTables(document, loose, { ...context, known });
  // Beside real codes, a table of HTTP statuses or of exit codes only sums them up.
  const isSummary = (items: Item[]) =>
    isStatusColumn(valuesOf(items, "code")) ||
    items.every((item) => /^(\d{1,2}|1[23]\d|255)$/.test(cellOf(item, "code")));
  const hasNames = [headings, ...found.map(({ items }) => items)].some((items) => !isSummary(items));
  const tables = found.filter(({ items }) => !(hasNames && isSummary(items)));
  const rows = tables.flatMap(({ items }) => items);
  // Of two places that tell of a code, the first gives its group. A few headings only add to a long table.
  const sofar = headings.length * 2 < rows.length ? [...rows, ...headings] : [...headings, ...rows];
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
