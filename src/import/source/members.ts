import type { DocComment } from "./comments.ts";
import { childrenOf, descendantsOf, fieldOf, type SyntaxNode } from "./grammars.ts";
import { type Literal, labelledAs, lastName, literalsIn, type Scope } from "./literals.ts";

/** One constant, variant, key, element or arm. */
export interface Member {
  line: number;
  /** The first and last line of each place that declares something of it. */
  spans: [number, number][];
  /** What it is called, or keyed by. An element of a list has none. */
  key: Literal | undefined;
  literals: Literal[];
  comment: DocComment | undefined;
  /** What a method was called on to make it. */
  madeFrom?: string | undefined;
}

export interface Declaration {
  /** An enum, constants and the classes or functions that make errors define names. The others may only say more about names that those define. */
  kind: "enum" | "constants" | "makers" | "exceptions" | "keys" | "list" | "arms";
  name: string;
  /** The type whose members its keys are, where that is known. */
  owner?: string | undefined;
  members: Member[];
  /** What an arm for all other cases gives. */
  otherwise?: Literal[] | undefined;
  /** The spelling that a serialiser gives its names, such as "snake_case". */
  casing?: string | undefined;
  node: SyntaxNode;
}

export interface ParsedFile {
  root: SyntaxNode;
  scope: Scope;
  /** Whether a key names a field of an error, as "message" does. */
  isField: (key: string) => boolean;
  known: ReadonlySet<string>;
  commentOf: (node: SyntaxNode) => DocComment | undefined;
}

export const nameLiteral = (text: string): Literal => ({ kind: "name", text });

export function memberAt(
  { commentOf }: ParsedFile,
  node: SyntaxNode,
  key: Literal | undefined,
  literals: Literal[],
): Member {
  const spans: Member["spans"] = [
    [node.startPosition.row + 1, node.endPosition.row + Number(node.endPosition.column > 0)],
  ];
  return {
    spans,
    line: (fieldOf(node, "name") ?? node).startPosition.row + 1,
    key,
    literals,
    comment: commentOf(node),
  };
}

/** The attributes that stand before each child of a node, as Rust's do. Asking a node for its sibling reads them all. */
export function attributesBefore(parent: SyntaxNode): Map<number, SyntaxNode[]> {
  const found = new Map<number, SyntaxNode[]>();
  let waiting: SyntaxNode[] = [];
  for (const child of childrenOf(parent)) {
    if (child.type !== "attribute_item") found.set(child.id, waiting);
    waiting = child.type === "attribute_item" ? [...waiting, child] : [];
  }
  return found;
}

/** The values of the attributes that stand `before` a node or, as Java's and C#'s do, inside it. */
export function attributesOf(node: SyntaxNode, scope: Scope, before: SyntaxNode[] = []): Literal[] {
  const found = [
    ...before,
    ...childrenOf(node).filter(({ type }) => type === "modifiers" || type === "attribute_list"),
  ];
  return found
    .flatMap((holder) => descendantsOf(holder, "attribute annotation marker_annotation"))
    .flatMap((attribute) => {
      const [name, list] = childrenOf(attribute);
      const [label, values] = [lastName(name?.text ?? ""), list ? literalsIn(list, scope) : []];
      if (/^(deprecated|obsolete)$/i.test(label))
        return [
          {
            kind: "string",
            label,
            text: values.findLast((value) => value.kind === "string" && value.label !== "since")?.text ?? "yes",
          },
        ];
      return labelledAs(label === "error" ? "message" : label, values);
    });
}
