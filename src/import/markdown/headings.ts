import type { Heading, RootContent } from "mdast";
import { oneLine } from "../../text/lines.ts";
import { wordsIn } from "../../text/markdown-source.ts";
import { commonShape, isTelling, shapeOf, speaksOfErrors } from "../shapes.ts";
import { mostly, type ReadContext } from "../table.ts";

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
  title?: string;
  status?: string;
  alias?: string;
}

const trimmed = (word: string) => word.replace(/^[[(]+|[\]):,.]+$/g, "");

function besideCode(rest: string): Pick<Named, "title" | "status" | "alias"> {
  const [status, digits] = /\((?:HTTP )?([1-5]\d\d)(?: [A-Za-z ]+)?\)|\bHTTP ([1-5]\d\d)\b/.exec(rest) ?? [];
  const words = rest
    .replace(status ?? "", "")
    .replace(/^[\s:|·/–—-]+|[\s:|·/–—-]+$/g, "")
    .replace(/^\(([^()]*)\)$/, "$1");
  const isAlias = isTelling(shapeOf(words));
  return {
    status: status && (digits ?? status),
    alias: isAlias ? words : undefined,
    title: isAlias ? undefined : words,
  };
}

/** The code in "E100: No file", "`not_found` (404)", "Error 21614", "404 `not_found`" or "No file (E100)". */
export function codeIn(text: string, marked: string[], known: ReadonlySet<string>): Named | undefined {
  const line = text.replace(/^(?:[^\p{L}\p{N}[(-]+|\d{1,2}(?:\.\d{1,2})*\.? (?=\D))/u, "").trim();
  if (known.has(line)) return { code: line, isMarked: true };
  const [first = "", second = "", ...others] = line
    .replace(/^(?:(?:error|warning|code)\b[:\s#-]*\s)+(?=\S*[\d_])/i, "")
    .split(/\s+/);
  const isMarked = (word: string) => marked.includes(word) || known.has(word);
  const standsOut = (word: string) => shapeOf(word) && (isMarked(word) || isTelling(shapeOf(word)));
  const named = (code: string, rest: string): Named => ({ code, isMarked: isMarked(code), ...besideCode(rest) });
  const [head, next, rest] = [
    trimmed(first),
    trimmed(second.length > 1 ? second : (others[0] ?? "")),
    [second, ...others].join(" "),
  ];

  if (/^[45]\d\d$/.test(head) && (standsOut(next) || shapeOf(next) === "camel"))
    return named(next, `(${head}) ${rest.replace(next, "").replace("()", "")}`);
  const isSetOff = !second || /[:\]]$/.test(first) || /^[-–—|(]/.test(second);
  if (shapeOf(head) && (isSetOff || standsOut(head)) && (shapeOf(head) !== "word" || isMarked(head) || !second))
    return named(head, rest);
  const [, before = "", last = ""] = /^(.+?) *(?:[([]|[-–—:] )(?:error |code )?([^\s()[\]]+)[)\]]?$/i.exec(line) ?? [];
  return isTelling(shapeOf(last)) && !/^[1-5]\d\d$/.test(last) ? named(last, before) : undefined;
}

export const markedIn = (node: RootContent): string[] =>
  node.type === "inlineCode" ? [node.value] : "children" in node ? node.children.flatMap(markedIn) : [];

export function partsOf(blocks: RootContent[], known: ReadonlySet<string>): Part[] {
  const parts: Part[] = [];
  const open: Part[] = [];
  for (const [place, heading] of blocks.entries()) {
    if (heading.type !== "heading") continue;
    for (let last = open.at(-1); last && last.heading.depth >= heading.depth; last = open.at(-1)) {
      last.end = place;
      open.pop();
    }
    const words = oneLine(wordsIn(heading)).replace(/ ?[¶#🔗]$/u, "");
    const part = {
      heading,
      words,
      parent: open.at(-1),
      start: place,
      end: blocks.length,
      named: codeIn(words, markedIn(heading), known),
    };
    parts.push(part);
    open.push(part);
  }
  return parts;
}

export const ancestorsOf = (part: Part | undefined): Part[] => (part ? [part, ...ancestorsOf(part.parent)] : []);

/** Headings that any page of docs may have. */
const commonHeading =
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
  const isUsual = (part: Part) =>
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
    const fitsIn = ({ named, words }: Part) =>
      named &&
      (named.isMarked ||
        isTelling(shapeOf(named.code)) ||
        (!areMarked && !areTitled && !commonHeading.test(words) && !fields.of(words).length));
    const telling = siblings.filter(({ words }) => !commonHeading.test(words));
    if (usual.length && usual.length * 2 >= telling.length)
      return siblings.filter((part) => isUsual(part) || fitsIn(part));
    const areAlike = siblings.every(
      (part) => isTelling(shapeIn(part)) && shapeIn(part) !== "number" && isAboutErrors(part),
    );
    return areAlike && !ancestorsOf(siblings[0]?.parent).some(isUsual) ? siblings : usual;
  });
  // A heading over codes is their group, whatever it looks like.
  const groups = new Set(found.flatMap(({ parent }) => ancestorsOf(parent)));
  return found.filter((part) => !groups.has(part)).sort((a, b) => a.start - b.start);
}
