import { isTelling, shapeOf } from "../shapes.ts";
import type { Cell } from "../table.ts";

/** A code, and what else a heading, a cell or a list item says in the same breath. */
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

export const isSmallNumber = (code = "") => /^\d{1,2}$/.test(code);

const trimmed = (word: string) => word.replace(/^[[(]+|[\]):,.]+$/g, "");

export function besideCode(rest: string): Pick<Named, "title" | "status" | "alias" | "since"> {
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
    trimmed(/\w/.test(second) ? second : (others[0] ?? "")),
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

export const namedCells = (named: Named): Cell[] =>
  (["code", "title", "status", "alias", "since"] as const).flatMap((label): Cell[] =>
    named[label] ? [[label, named[label]]] : [],
  );
