import { posix } from "node:path";
import type { TextFile } from "../../store/read-text.ts";
import { counted, some } from "../../text/counted.ts";
import { oneLine } from "../../text/lines.ts";
import { wordsIn } from "../../text/markdown-source.ts";
import { fold } from "../../text/spelling.ts";
import { capitalised, nameWords } from "../../text/words.ts";
import { fence } from "../../text/write-markdown.ts";
import { plainText } from "../cell-values.ts";
import type { FieldMap } from "../field-map.ts";
import { commonShape, isTelling, shapeOf, speaksOfErrors } from "../shapes.ts";
import { type Cell, cellOf, type FoundTable, headingLabel, type Item, type ReadContext } from "../table.ts";
import { cellsOfBody, withTitleLine } from "./body.ts";
import { readCodePage } from "./code-page.ts";
import { commonHeading } from "./code-parts.ts";
import { type MarkdownFile, readDocument } from "./document.ts";
import { codeProperty } from "./headings.ts";
import { codeIn, type Named, namedCells } from "./named-code.ts";

const isMarkdown = (path: string) => /\.(mdx?|markdown)$/i.test(path);
const isIndex = (path: string) => /(^|\/)(_?index|readme|\+?page)\.\w+$/i.test(path);

const markOf = (path: string) =>
  /(^|[/_.-])(before|bad|wrong|incorrect|fail(s|ing)?)[/_.-]/i.test(path)
    ? "fails"
    : /(^|[/_.-])(after|good|correct|fixed)[/_.-]/i.test(path)
      ? "fixed"
      : "";

interface FolderPage {
  path: string;
  document: MarkdownFile;
  /** What its file or folder is called. */
  name: string;
  /** The folder that is its own, if it is that folder's index. */
  home: string | undefined;
  title: string;
}

type Read = (path: string) => TextFile;

function pageAt(path: string, read: Read, fields: FieldMap): FolderPage {
  const document = readDocument(read(path), fields);
  const home = isIndex(path) ? posix.dirname(path) : undefined;
  const [first] = document.blocks;
  const hasHeading = first?.type === "heading" && (first.depth === 1 || !fields.of(wordsIn(first)).length);
  const title =
    document.frontMatter.find(([label]) => /^title$/i.test(label))?.[1] ?? (hasHeading ? oneLine(wordsIn(first)) : "");
  return { path, document, home, title, name: home ? posix.basename(home) : posix.parse(path).name };
}

/** The code that a page is about. A file's name is often a lower-cased copy of it, so its title is asked first. */
function codeOfPage({ document, name, title }: FolderPage, { fields, known }: ReadContext): Named {
  const stated =
    document.frontMatter.find(([label]) => fields.of(label).includes("code"))?.[1] ??
    (isTelling(shapeOf(name)) ? undefined : codeProperty(document.text, document.blocks));
  const id = document.frontMatter.find(([label, text]) => /^(id|name)$/i.test(label) && fold(text) === fold(name))?.[1];
  const inTitle = codeIn(plainText(title), title.match(/(?<=`)[^`\s]+(?=`)/g) ?? [], known);
  const agrees = (code: string) =>
    stated
      ? code === stated
      : fold(name).includes(fold(code)) || (isTelling(shapeOf(code)) && !isTelling(shapeOf(name)));
  const named =
    inTitle && agrees(inTitle.code)
      ? inTitle
      : { code: stated ?? id ?? name, title: plainText(title).replace(/^Class: /, ""), isMarked: false };
  return { ...named, isStated: Boolean(stated) || known.has(named.code) };
}

/** What else is in a code's own folder: notes, and files that fail or are repaired. */
function exampleOf(paths: string[], home: string, read: Read, fields: FieldMap): string {
  const order = (path: string) =>
    `${path.slice(home.length + 1).replace(/\/.*|[^/]*$/, "")}\0${isMarkdown(path) ? 0 : markOf(path) === "fixed" ? 2 : 1}`;
  const parts = paths
    .toSorted((a, b) => Number(order(a) > order(b)) - Number(order(a) < order(b)))
    .map((path) => {
      if (!isMarkdown(path)) {
        const info = [
          posix.extname(path).slice(1).replace(/\W/g, "") || "text",
          markOf(path.slice(home.length)),
          `title="${posix.basename(path).replace(/["`]/g, "")}"`,
        ];
        return fence(info.filter(Boolean).join(" "), read(path).text.trimEnd());
      }
      const { document } = pageAt(path, read, fields);
      const title = document.frontMatter.find(([label]) => label === "title")?.[1];
      return [
        title && `### ${oneLine(title)}`,
        document.text.trim().replace(/^#{1,2} (?=\p{Lu})/gmu, title ? "#### " : "### "),
      ]
        .filter(Boolean)
        .join("\n\n");
    });
  return parts.join("\n\n");
}

const isMedia = (path: string) => /\.(png|jpe?g|gif|svg|webp|avif|ico|pdf|zip|gz|mp4|woff2?)$/i.test(path);

/** A file or a folder per code. A file that is about no one code is read as a page of many. */
export function readFolder(folder: string, paths: string[], read: Read, context: ReadContext): FoundTable {
  const { fields } = context;
  const pages = paths.filter(isMarkdown).map((path) => pageAt(path, read, fields));
  const named = pages
    .filter(({ home }) => home !== ".")
    .map((page) => ({ page, named: codeOfPage(page, context), many: readCodePage(page.document, context) }));
  const homes = new Map(named.flatMap((entry) => (entry.page.home ? [[entry.page.home, entry]] : [])));
  const foldersAbove = (path: string) =>
    path
      .split("/")
      .slice(0, -1)
      .map((_, depth, names) => names.slice(0, depth + 1).join("/"));
  const isInside = (path: string) =>
    foldersAbove(path).some(
      (above) => homes.get(above)?.page.path !== path && isTelling(shapeOf(homes.get(above)?.named.code ?? "")),
    );
  const outer = named.filter(({ page }) => !isInside(page.path));
  const shape = commonShape(outer.map(({ named }) => named.code));
  const singles = outer.filter(({ page, named: { code, isStated }, many }) => {
    if (isStated || (isTelling(shapeOf(code)) && shapeOf(code) !== "snake")) return true;
    const isTitledSo = plainText(page.title) === page.name && !commonHeading.test(code);
    return speaksOfErrors(folder) && (isTitledSo || (shapeOf(code) === shape && many.table.items.length < 2));
  });

  const owners = new Map(singles.flatMap(({ page }) => (page.home ? [[page.home, [] as string[]]] : [])));
  const used = new Set(singles.map(({ page }) => page.path));
  for (const path of paths.filter((path) => !used.has(path) && !isMedia(path))) {
    const owner = foldersAbove(path).findLast((above) => owners.has(above));
    if (owner) owners.get(owner)?.push(path);
    if (owner) used.add(path);
  }
  const unreadKeys = new Set<string>();
  const items = singles.map(({ page: { document, home, path, title }, named }): Item => {
    const isTitle = (block: MarkdownFile["blocks"][number], place: number) =>
      !place &&
      block.type === "heading" &&
      [title, named.code].some((words) => words && plainText(wordsIn(block)).includes(plainText(words)));
    const front = document.frontMatter.filter(([label]) => !/^(title|id|name|code)$/i.test(label));
    for (const [label] of front) if (!fields.of(label).length) unreadKeys.add(label);
    const body = cellsOfBody(
      document.text,
      document.blocks.filter((block, place) => !isTitle(block, place)),
      fields,
    );
    const example = home ? exampleOf(owners.get(home) ?? [], home, read, fields) : "";
    const group = posix.basename(posix.dirname(home ?? path)).replace(/^\.$/, "");
    const cells: Cell[] = [
      ...namedCells(named),
      ...front.filter(([label]) => fields.of(label).length),
      ...(named.title ? body : withTitleLine(body, fields)),
      ["example", example],
      [headingLabel, capitalised(nameWords(group).join(" "))],
    ];
    return { at: { file: document.file, line: 1 }, cells: cells.filter(([, text]) => text) };
  });

  const many = pages
    .filter(({ path }) => !used.has(path))
    .flatMap((page) => {
      const { table: found, skipped } = readCodePage(page.document, context);
      // Beside pages of one code each, an overview names many things that are no codes.
      const table = { items: found.items.filter((item) => !singles.length || shapeOf(cellOf(item, "code")) === shape) };
      if (table.items.length) used.add(page.path);
      const group: Cell[] = page.home === "." ? [] : [[headingLabel, page.title || page.name]];
      return table.items.length
        ? [
            {
              items: table.items.map((item) => ({ ...item, cells: [...item.cells, ...group] })),
              skipped: skipped.map((text) => `${page.path}: ${text}`),
            },
          ]
        : [];
    });
  const unused = paths.filter((path) => !used.has(path));
  return {
    table: { names: [], codeLabel: "code", items: [...items, ...many.flatMap(({ items }) => items)] },
    from: counted(used.size, "file"),
    skipped: [
      ...(unused.length ? [`Left out, as about no code: ${some(unused)}.`] : []),
      ...(unreadKeys.size ? [`Front matter not read: ${some([...unreadKeys])}. Use --map to read a key.`] : []),
      ...many.flatMap(({ skipped }) => skipped),
    ],
  };
}
