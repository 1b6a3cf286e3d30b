import { isDeepStrictEqual } from "node:util";
import {
  Document,
  isCollection,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  parseDocument,
  type YAMLMap,
  type YAMLSeq,
} from "yaml";
import { UserError } from "../diagnostics/user-error.ts";
import type { TextFile } from "./read-text.ts";

/*
 * Printing a parsed document again would respell numbers and move comments. So an edit is a splice of the text, at
 * the places that the parser gives.
 */

type Path = (string | number)[];

/** `undefined` takes a key out. A path that ends one past a list's last item adds to the list. */
export type Edit = [path: Path, value: unknown];

const splice = (text: string, from: number, to: number, insert: string) =>
  text.slice(0, from) + insert + text.slice(to);
const lineStart = (text: string, at: number) => text.lastIndexOf("\n", at - 1) + 1;
const lineEnd = (text: string, at: number) => at + text.slice(at).search(/\r?\n|$/);
const startOf = (node: unknown) => (isNode(node) && node.range?.[0]) || 0;

/** Where a value's own text ends, before any comment or blank line. */
function endOf(text: string, node: unknown): number {
  if (isCollection(node) && !node.flow) {
    const last = isMap(node) ? node.items.at(-1)?.value : node.items.at(-1);
    return endOf(text, last);
  }
  const end = (isNode(node) && node.range?.[1]) || 0;
  return Math.max(startOf(node), text.slice(0, end).trimEnd().length);
}

/** A value on one line, as it may stand inside brackets too. */
function inline(value: unknown): string {
  const options = { lineWidth: 0, collectionStyle: "flow", doubleQuotedMinMultiLineLength: Infinity } as const;
  const needsQuotes = typeof value === "string" && value.includes("\n");
  return needsQuotes
    ? JSON.stringify(value)
    : new Document([value])
        .toString(options)
        .trim()
        .slice(2, -2)
        .replace(/^\[ (.*) \]$/, "[$1]");
}

function withItem(text: string, parent: YAMLMap | YAMLSeq, item: string): string {
  if (parent.flow) {
    const last = isMap(parent) ? parent.items.at(-1)?.value : parent.items.at(-1);
    const at = last ? endOf(text, last) : startOf(parent) + 1;
    return splice(text, at, at, last ? `, ${item}` : item);
  }
  const indent = text
    .slice(lineStart(text, startOf(parent)), startOf(parent))
    .replace("\uFEFF", "")
    .replace(/./g, " ");
  const at = lineEnd(text, endOf(text, parent));
  const lineBreak = `${text.includes("\r\n") ? "\r\n" : "\n"}${indent}`;
  return splice(text, at, at, `\n${isSeq(parent) ? "- " : ""}${item}`.replaceAll("\n", lineBreak));
}

function withoutPair(text: string, parent: YAMLMap, { key, value }: YAMLMap["items"][number]): string {
  const [from, to] = [startOf(key), endOf(text, value)];
  if (parent.flow) return splice(text, from, to + (/^\s*,\s*/.exec(text.slice(to))?.[0].length ?? 0), "");
  const comment = text.slice(to, lineEnd(text, to)).trim();
  const next = text.indexOf("\n", to) + 1 || text.length;
  return comment ? splice(text, from, lineEnd(text, to), comment) : splice(text, lineStart(text, from), next, "");
}

function edited(text: string, contents: Node | null, [path, value]: Edit): string {
  const [step = "", ...rest] = path;
  if (!isCollection(contents)) return text;
  const nested = rest.reduceRight((inner, key) => (typeof key === "number" ? [inner] : { [key]: inner }), value);
  const pair = isMap(contents) ? contents.items.find(({ key }) => isScalar(key) && key.source === step) : undefined;
  const child = isMap(contents) ? pair?.value : contents.items[Number(step)];
  if (rest.length && isCollection(child)) return edited(text, child, [rest, value]);
  if (value === undefined) return pair && isMap(contents) ? withoutPair(text, contents, pair) : text;
  const isNewList = !child && isMap(contents) && !contents.flow && typeof rest[0] === "number";
  if (isNewList) return withItem(text, contents, `${inline(step)}:\n  - ${inline((nested as unknown[])[0])}`);
  if (!child) return withItem(text, contents, isMap(contents) ? `${inline(step)}: ${inline(nested)}` : inline(nested));

  // A value that is empty, or on lines of its own, gives way to one right after its key.
  const isAside = (isCollection(child) && !child.flow) || (isScalar(child) && !child.source);
  if (!isAside || !pair) return splice(text, startOf(child), endOf(text, child), inline(nested));
  const afterKey = text.indexOf(":", endOf(text, pair.key)) + 1;
  return splice(text, afterKey, isScalar(child) ? afterKey : endOf(text, child), ` ${inline(nested)}`);
}

const parse = (text: string) => parseDocument(text, { logLevel: "silent" });

/** What the data should be after an edit. */
function expected(data: unknown, [[step, ...rest], value]: Edit): unknown {
  if (step === undefined) return value;
  const copy = Object.assign(typeof step === "number" ? [] : {}, data) as Record<string, unknown>;
  copy[step] = expected(copy[step], [rest, value]);
  if (copy[step] === undefined) delete copy[step];
  return copy;
}

/** YAML with the bytes of the edited values changed, and no others. */
export function editYaml({ file, text }: TextFile, edits: Edit[]): string {
  let [result, document] = [text, parse(text)];
  for (const edit of edits) {
    const wanted = expected(document.toJS(), edit);
    result = edited(result, document.contents, edit);
    document = parse(result);
    // An anchor, for one, would carry the change to other values.
    if (document.errors.length || !isDeepStrictEqual(document.toJS(), wanted)) {
      const change = `${edit[0].join(".")} to ${JSON.stringify(edit[1]) ?? "nothing"}`;
      throw new UserError(
        `${file}: errdex cannot set ${change} and leave the rest as it is. Set it by hand. Nothing was written.`,
        1,
      );
    }
  }
  return result;
}
