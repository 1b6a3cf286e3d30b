import type { Heading, RootContent } from "mdast";
import { oneLine } from "../../text/lines.ts";
import { sourceOf, wordsIn } from "../../text/markdown-source.ts";
import { plainText, statusesIn } from "../cell-values.ts";
import type { FieldMap } from "../field-map.ts";
import { commonShape, isTelling, shapeOf, speaksOfErrors } from "../shapes.ts";
import { type Cell, headingLabel, mostly, type ReadContext } from "../table.ts";
import { cellsOfBody } from "./body.ts";
import type { MarkdownFile } from "./document.ts";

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

export interface Named {
  code: string;
  /** Whether it was written as code. */
  isMarked: boolean;
  /** Whether a label says that it is the code. */
  isStated?: boolean;
  title?: string;
  status?: string;
  alias?: string;
  since?: string;
}

const isSmallNumber = (code = "") => /^\d{1,2}$/.test(code);

const trimmed = (word: string) => word.replace(/^[[(]+|[\]):,.]+$/g, "");

function besideCode(rest: string): Pick<Named, "title" | "status" | "alias" | "since"> {
  const [status, digits] = /\((?:HTTP )?([1-5]\d\d)(?: [A-Za-z ]+)?\)|\bHTTP ([1-5]\d\d)\b/.exec(rest) ?? [];
  const words = rest
    .replace(status ?? "", "")
    .replace(/^[\s:|·/–—-]+|[\s:|·/–—-]+$/g, "")
    .replace(/^\(([^()]*)\)$/, "$1");
  const since = /^(?:since|added in) (v?\d[\w.]*)\W*$/i.exec(words)?.[1];
  const alias = /^code:? *(-?\d+)$/i.exec(words)?.[1] ?? (isTelling(shapeOf(words)) ? words : undefined);
  return { status: status && (digits ?? status), alias, since, title: alias || since ? undefined : words };
}

/** The code in "E100: No file", "`not_found` (404)", "Error 21614", "404 `not_found`" or "No file (E100)". */
export function codeIn(text: string, marked: string[], known: ReadonlySet<string>): Named | undefined {
  const line = text.replace(/^(?:[^\p{L}\p{N}[(@-]+|\d{1,2}(?:\.\d{1,2})*\.? (?![\d–—|-]))/u, "").trim();
  if (known.has(line)) return { code: line, isMarked: true };
  const [first = "", second = "", ...others] = line
    .replace(/^(?:(?:error|warning|exit|code)\b[:\s#-]*\s)+(?=\S*[\d_])/i, "")
    .split(/\s+/);
  const isMarked = (word: string) =>
    marked.includes(word) || known.has(word) || (/^\d+$/.test(word) && line.includes(` ${word}`));
  const standsOut = (word: string) =>
    shapeOf(word) && (isMarked(word) || (isTelling(shapeOf(word)) && !/^[A-Z-]+$/.test(word)));
  const named = (code: string, rest: string): Named => ({ code, isMarked: isMarked(code), ...besideCode(rest) });
  const [head, next, rest] = [
    trimmed(first),
    trimmed(second.length > 1 ? second : (others[0] ?? "")),
    [second, ...others].join(" "),
  ];

  if (/^[45]\d\d$/.test(head) && (standsOut(next) || shapeOf(next) === "camel"))
    return named(next, `(${head}) ${rest.replace(next, "").replace("()", "")}`);
  const isSetOff = !second || /[:\]]$/.test(first) || /^[-–—|(]/.test(second);
  if (
    shapeOf(head) &&
    (isSetOff || standsOut(head)) &&
    (shapeOf(head) !== "word" ||
      isMarked(head) ||
      isSmallNumber(head) ||
      !second ||
      /^\((code\b|[1-5]\d\d\))/i.test(second))
  )
    return named(head, rest);
  const [, before = "", last = ""] = /^(.+?) *(?:[([]|[-–—:] )(?:error |code )?([^\s()[\]]+)[)\]]?$/i.exec(line) ?? [];
  return isTelling(shapeOf(last)) && !/^[1-5]\d\d$/.test(last) ? named(last, before) : undefined;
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

/** Headings that any page of docs may have. */
export const commonHeading =
  /^(overview|introduction|intro|contents|index|summary|notes?|usage|references?|related|faq|support|help|versioning|changelog|license|licence|format|errors?|warnings?|codes?|general|other|api|toc|background|conventions|resources|appendix|glossary)$/i;

/**
 * The headings that are codes. Most of a page's codes are spelled alike, so those spelled that way count. Another
 * spelling counts where it stands among them, or where all of its siblings share it and little but a code has it.
 */
export function codeParts(parts: Part[], { fields, known }: ReadContext, subject: string): Part[] {
  const shape = commonShape(parts.flatMap(({ named }) => named?.code ?? []));
  const shapeIn = ({ named }: Part) => named && shapeOf(named.code);
  const isAboutErrors = (part: Part) =>
    speaksOfErrors([subject, ...ancestorsOf(part.parent).map(({ words }) => words)].join(" "));
  // Steps are numbered too, so small numbers are codes only where they outnumber the rest.
  const numbers = parts.filter(({ named }) => isSmallNumber(named?.code)).length;
  const areNumbered = numbers > Math.max(3, parts.filter((part) => shape && shapeIn(part) === shape).length);
  const isUsual = (part: Part) =>
    part.named?.isStated ||
    (areNumbered && isSmallNumber(part.named?.code) && isAboutErrors(part)) ||
    known.has(part.named?.code ?? "") ||
    ((shape ? shapeIn(part) === shape : part.named?.isMarked) &&
      ((isTelling(shape) && shape !== "snake") || isAboutErrors(part)));

  const families = new Map<Part | undefined, Part[]>();
  for (const part of parts)
    families
      .set(part.parent, families.get(part.parent) ?? [])
      .get(part.parent)
      ?.push(part);
  const found = [...families.values()].flatMap((siblings) => {
    const usual = siblings.filter(isUsual);
    const areMarked = mostly(usual, ({ named }) => named?.isMarked);
    const areTitled = mostly(usual, ({ named }) => named?.title);
    const fitsIn = ({ named }: Part) =>
      named &&
      (named.isMarked ||
        isTelling(shapeOf(named.code)) ||
        (!areMarked && !areTitled && !commonHeading.test(named.code) && !fields.of(named.code).length));
    const telling = siblings.filter(({ words }) => !commonHeading.test(words));
    if (usual.length && usual.length * 2 >= telling.length)
      return siblings.filter((part) => isUsual(part) || fitsIn(part));
    const areAlike = siblings.every(
      (part) => isTelling(shapeIn(part)) && shapeIn(part) !== "number" && isAboutErrors(part),
    );
    if (areAlike && !ancestorsOf(siblings[0]?.parent).some(isUsual)) return siblings;
    // Among many headings that are sentences, the odd one that starts with an identifier is no code.
    const isSure = ({ named }: Part) =>
      named?.isStated ||
      known.has(named?.code ?? "") ||
      (named?.isMarked && !named.title && usual.length > 2) ||
      shape === "numbered" ||
      shape === "constant";
    return isTelling(shape) && usual.length * 4 >= telling.length ? usual : usual.filter(isSure);
  });
  // A heading over codes is their group, whatever it looks like.
  const groups = new Set(found.flatMap(({ parent }) => ancestorsOf(parent)));
  return found.filter((part) => !groups.has(part)).sort((a, b) => a.start - b.start);
}

export const namedCells = (named: Named): Cell[] =>
  (["code", "title", "status", "alias", "since"] as const).flatMap((label): Cell[] =>
    named[label] ? [[label, named[label]]] : [],
  );

/** The nearest heading above that tells these codes from others. */
export function groupOf(part: Part | undefined): Cell[] {
  const isGeneric = (words: string) =>
    /^((all|list of|the|full|complete|detailed|quick) )?(error )?(codes?|errors?|reference|catalog(ue)?|list|details|types|index)( (reference|catalog(ue)?|list|table|index))?$/i.test(
      words,
    );
  const group = ancestorsOf(part).find(({ words, heading }) => heading.depth > 1 && !isGeneric(words));
  return group ? [[headingLabel, group.words.replace(/^\d+\.[\d.]* /, "")]] : [];
}

/** A block that is under no code's heading, and the heading that it is under. */
export interface Loose {
  block: RootContent;
  above: Part | undefined;
}
