import type { RootContent } from "mdast";
import { counted, some } from "../../text/counted.ts";
import { sourceOf } from "../../text/markdown-source.ts";
import { isStatus, isStatusColumn } from "../cell-values.ts";
import { isErrorClass, isTelling, shapeOf } from "../shapes.ts";
import { type FoundTable, type Item, mostly, type ReadContext, valuesOf } from "../table.ts";
import { cellsOfBody, withTitleLine } from "./body.ts";
import { codeParts } from "./code-parts.ts";
import { type MarkdownFile, placeOf } from "./document.ts";
import { groupOf, type Loose, type Part, partsOf } from "./headings.ts";
import { codeLists } from "./lists.ts";
import { type Named, namedCells } from "./named-code.ts";
import { type CodeTable, codeTables } from "./tables.ts";

/** Each block that is under none of the `codes`. */
function looseBlocks({ blocks }: MarkdownFile, parts: Part[], codes: Part[]): Loose[] {
  const isTaken = new Array<boolean>(blocks.length).fill(false);
  for (const { start, end } of codes) isTaken.fill(true, start, end);
  const starts = new Map(parts.map((part) => [part.start, part]));
  let above: Part | undefined;
  return blocks.flatMap((block, place) => {
    above = starts.get(place) ?? above;
    return isTaken[place] || block.type === "heading" ? [] : [{ block, above }];
  });
}

const codesIn = (tables: CodeTable[]) => tables.flatMap(({ items }) => valuesOf(items, "code"));

/** Of the headings that look like codes, those that the page's tables do not show to be something else. */
function trueCodes(document: MarkdownFile, parts: Part[], likely: Part[], context: ReadContext): Part[] {
  const codeOf = ({ named }: Part) => named?.code ?? "";
  const tablesBeside = (codes: Part[]) => codeTables(document, looseBlocks(document, parts, codes), context);
  const hasCodeColumn = (block: RootContent) =>
    block.type === "table" && /^.*code/i.test(sourceOf(document.text, block));
  const heads = likely.flatMap((part) => {
    const own = document.blocks.slice(part.start + 1, part.end);
    const isBare = own.length === 1 || isStatus(codeOf(part));
    const loose = own.filter((block) => isBare || hasCodeColumn(block)).map((block) => ({ block, above: part }));
    const [table] = codeTables(document, loose, context).filter((each) =>
      codesIn([each]).some((code) => code !== codeOf(part) && (isBare || !isStatus(code))),
    );
    return table ? { part, isBare, header: table.header } : [];
  });
  // A heading is the group of a table of codes that is all it has, or that is the page's usual form. So is a status.
  const headers = new Set(heads.length ? tablesBeside(likely).map(({ header }) => header) : []);
  const groups = heads.filter(
    ({ isBare, header }) => isBare || headers.has(header) || heads.length * 2 > likely.length,
  );
  const groupParts = new Set(groups.map(({ part }) => part));
  const codes = likely.filter((part) => !groupParts.has(part));
  if (!codes.length || codes.length > 2) return codes;
  const listed = new Set(codesIn(tablesBeside(codes)).filter((code) => !isStatus(code)));
  const isSure = (part: Part) =>
    part.named?.isStated || listed.has(codeOf(part)) || context.known.has(codeOf(part)) || /\d\d/.test(codeOf(part));
  // Where tables list the codes, a heading or two that they lack name something else.
  return listed.size > 5 && !codes.some(isSure) ? [] : codes;
}

/** Beside real codes, a table of HTTP statuses, of exit codes or of the classes that carry them only sums them up. */
function withoutSummaries(tables: CodeTable[], headings: string[]): CodeTable[] {
  const names = [...headings, ...codesIn(tables)].filter((code) => !/^-?\d+$/.test(code));
  const hasOwnNames = names.some((name) => isTelling(shapeOf(name)));
  const isSummary = (codes: string[], about = "") =>
    isStatusColumn(codes) ||
    (hasOwnNames && mostly(codes, (code) => isErrorClass(code) || isStatus(code), 0.9)) ||
    (codes.every((code) => /^(\d{1,2}|1[23]\d|255)$/.test(code)) && (names.length > 0 || /exit/i.test(about)));
  const isReal = (table: CodeTable) =>
    !isSummary(codesIn([table]), `${table.header} ${table.above?.words}`) ||
    mostly(codesIn([table]), (code) => headings.includes(code));
  const real = tables.filter(isReal);
  return real.length || (headings.length && !isSummary(headings, "exit")) ? real : tables;
}

/** Each code of a page: under a heading of its own, in a row of a table or, where there are neither, in a list. */
export function readCodePage(document: MarkdownFile, context: ReadContext): FoundTable {
  const { blocks, text, file } = document;
  const parts = partsOf(document, context);
  const title = document.frontMatter.find(([label]) => label === "title")?.[1] ?? "";
  const codes = trueCodes(document, parts, codeParts(parts, context, `${file} ${title}`), context);
  const headings = codes.map((part): Item => {
    const body = cellsOfBody(text, blocks.slice(part.start + 1, part.end), context.fields);
    const cells = [
      ...namedCells(part.named as Named),
      ...(part.named?.title ? body : withTitleLine(body, context.fields)),
    ];
    return { at: placeOf(document, part.heading), cells: [...cells, ...groupOf(part.parent)] };
  });

  const loose = looseBlocks(document, parts, codes);
  const named = valuesOf(headings, "code");
  const known = new Set([...context.known, ...named]);
  const tables = withoutSummaries(codeTables(document, loose, { ...context, known }), named);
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
  const nameless = tables.flatMap((table) => table.nameless.map(({ at }) => String(at.line)));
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
      nameless.length ? `Left out, as it names no one code: the row at line ${some(nameless)}.` : "",
    ].filter(Boolean),
  };
}
