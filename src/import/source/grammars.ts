import { createRequire } from "node:module";
import type * as TreeSitter from "@vscode/tree-sitter-wasm";

export type SyntaxNode = TreeSitter.Node;

const endings = {
  typescript: "ts mts cts",
  tsx: "tsx js mjs cjs jsx",
  go: "go",
  rust: "rs",
  python: "py pyi",
  java: "java",
  "c-sharp": "cs",
  cpp: "c h cc cpp cxx hh hpp",
  php: "php",
  ruby: "rb",
};

export const grammarFor = (ending: string) =>
  Object.entries(endings).find(([, all]) => all.split(" ").includes(ending))?.[0];

const require = createRequire(import.meta.url);
const languages = new Map<string, Promise<TreeSitter.Language>>();

/** Parses, and never runs. The tree lives outside JavaScript's heap, so only for as long as `read` takes. */
export async function withSyntax<T>(text: string, grammar: string, read: (root: SyntaxNode) => T): Promise<T> {
  const { Parser, Language }: typeof TreeSitter = require("@vscode/tree-sitter-wasm");
  if (!languages.size) await Parser.init();
  const loading =
    languages.get(grammar) ??
    Language.load(require.resolve(`@vscode/tree-sitter-wasm/wasm/tree-sitter-${grammar}.wasm`));
  languages.set(grammar, loading);
  const parser = new Parser();
  const tree = parser.setLanguage(await loading).parse(text) as TreeSitter.Tree;
  try {
    return read(tree.rootNode);
  } finally {
    tree.delete();
    parser.delete();
  }
}

export const childrenOf = (node: SyntaxNode) =>
  node.namedChildren.filter((child): child is SyntaxNode => child !== null && !child.type.endsWith("comment"));

export const descendantsOf = (node: SyntaxNode, types: string) =>
  node.descendantsOfType(types.split(/\s+/)).filter((found): found is SyntaxNode => found?.isNamed === true);

/** The child in the first of these fields that the node has. */
export function fieldOf(node: SyntaxNode, ...fields: string[]): SyntaxNode | undefined {
  for (const field of fields) {
    const child = node.childForFieldName(field);
    if (child) return child;
  }
  return undefined;
}

export function ancestorOf(node: SyntaxNode, type: RegExp): SyntaxNode | undefined {
  let above = node.parent;
  while (above && !type.test(above.type)) above = above.parent;
  return above ?? undefined;
}
