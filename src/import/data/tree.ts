import { type Node as JsonNode, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { isAlias, isMap, isNode, isScalar, isSeq, parseAllDocuments } from "yaml";
import { UserError } from "../../diagnostics/user-error.ts";
import type { TextFile } from "../../store/read-text.ts";
import { lineFinder } from "../../text/line-finder.ts";
import { nameWords } from "../../text/words.ts";

/** JSON or YAML with each value as it was typed, each key as often as it is there, and the lines. */
export interface Tree {
  line: number;
  text?: string;
  list?: Tree[];
  pairs?: [key: string, value: Tree][];
  /** The text of a list or a map, for an example. */
  source(): string;
}

export const childOf = (tree: Tree | undefined, key: string) => tree?.pairs?.find((pair) => pair[0] === key)?.[1];

function invalid(file: string, line: number, format: string, reason: string): UserError {
  return new UserError(`${file}:${line} is not valid ${format}: ${reason}. Correct it, and import it again.`, 1);
}

function jsonText(node: JsonNode, text: string, indent = ""): string {
  const [first, second] = node.children ?? [];
  if (node.type === "property" && first && second) return `${jsonText(first, text)}: ${jsonText(second, text, indent)}`;
  if (!node.children?.length) return text.slice(node.offset, node.offset + node.length);
  const members = node.children.map((child) => `${indent}  ${jsonText(child, text, `${indent}  `)}`).join(",\n");
  return node.type === "array" ? `[\n${members}\n${indent}]` : `{\n${members}\n${indent}}`;
}

export function jsonTree({ file, text }: TextFile): Tree {
  const lineOf = lineFinder(text);
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  const [error] = errors;
  if (error || !root)
    throw invalid(
      file,
      lineOf(error?.offset ?? 0),
      "JSON",
      nameWords(printParseErrorCode(error?.error ?? 4)).join(" "),
    );

  function convert(node: JsonNode, offset = node.offset): Tree {
    const tree = { line: lineOf(offset), source: () => jsonText(node, text) };
    const children = node.children ?? [];
    if (node.type === "array") return { ...tree, list: children.map((child) => convert(child)) };
    if (node.type === "object") {
      return {
        ...tree,
        pairs: children.flatMap(({ children: [key, value] = [] }) =>
          key && value ? [[key.value, convert(value, key.offset)]] : [],
        ),
      };
    }
    return {
      ...tree,
      text: node.type === "string" ? node.value.replace(/\r\n?/g, "\n") : node.type === "null" ? "" : tree.source(),
    };
  }
  return convert(root);
}

export function yamlTree({ file, text }: TextFile): Tree {
  const lineOf = lineFinder(text);
  // With this schema every scalar is text, so 01008 keeps its zero.
  const documents = parseAllDocuments(text, {
    schema: "failsafe",
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: "silent",
  });
  const trees = documents.map((document) => {
    const [error] = document.errors;
    if (error) throw invalid(file, lineOf(error.pos[0]), "YAML", error.message);
    const anchored = new Map<string, Tree>();

    function convert(node: unknown, key = node): Tree {
      const [[from = 0] = [], [start = 0, end = 0] = []] = [key, node].map(
        (part) => (isNode(part) && part.range) || [],
      );
      const indent = () => start - text.lastIndexOf("\n", start) - 1;
      const tree: Tree = {
        line: lineOf(from),
        source: () =>
          text
            .slice(start, end)
            .replaceAll(`\n${" ".repeat(indent())}`, "\n")
            .trim(),
      };
      if (isAlias(node)) return { ...(anchored.get(node.source) ?? tree), line: tree.line };
      if (isSeq(node)) tree.list = node.items.map((item) => convert(item));
      else if (isMap(node)) {
        const pairs = node.items.map(({ key, value }): [string, Tree] => [String(key), convert(value, key)]);
        const merged = pairs.flatMap(([key, value]) => (key === "<<" ? (value.pairs ?? []) : []));
        const own = pairs.filter(([key]) => key !== "<<");
        tree.pairs = [...own, ...merged.filter(([key]) => !own.some((pair) => pair[0] === key))];
      } else tree.text = isScalar(node) && node.value !== "~" ? String(node.value ?? "") : "";
      if (isNode(node) && node.anchor) anchored.set(node.anchor, tree);
      return tree;
    }
    return convert(document.contents);
  });
  return trees.length === 1 && trees[0] ? trees[0] : { line: 1, list: trees, source: () => text };
}
