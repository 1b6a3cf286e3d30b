import { mostly } from "../table.ts";
import { childrenOf, descendantsOf, fieldOf, type SyntaxNode } from "./grammars.ts";
import { functions, lastName, literalsIn, pairs } from "./literals.ts";
import { type Declaration, type Member, memberAt, type ParsedFile } from "./members.ts";

const collections =
  /^(object|dictionary|hash|array|list|tuple|set|literal_value|array_expression|array_creation_expression|array_initializer|initializer_expression|initializer_list|collection_expression|string_array|symbol_array|union_type|subscript|type_parameter|tuple_expression)$/;

const isNamedArgument = (node: SyntaxNode) => pairs.test(node.type) && node.namedChildCount > 1;

/** The list or map that a value is, under any cast, reference or call such as Object.freeze(). */
export function collectionIn(node: SyntaxNode): SyntaxNode | undefined {
  const children = childrenOf(node);
  const isListOfArguments =
    /^argument/.test(node.type) &&
    children.length > 2 &&
    !children.some(isNamedArgument) &&
    children.every(({ type }) => !collections.test(type));
  if (
    isListOfArguments ||
    (collections.test(node.type) &&
      !(children.length === 1 && collections.test(children[0]?.type ?? "")) &&
      !fieldOf(node, "dimensions"))
  )
    return node;
  return functions.test(node.type) ? undefined : children.map(collectionIn).find(Boolean);
}

function elementsOf(collection: SyntaxNode): SyntaxNode[] {
  const children = childrenOf(collection);
  if (collection.type === "union_type")
    return children.flatMap((child) => (child.type === "union_type" ? elementsOf(child) : child));
  return collection.type === "subscript" ? children.slice(1) : children;
}

/** Whether a map inside a map holds errors, as the one under AUTH may, and not one error's fields or translations. */
const isGroup = ({ members }: Declaration, isField: (key: string) => boolean) =>
  members.length > 0 &&
  members.every(({ key }) => /^[A-Z]/.test(key?.text ?? "")) &&
  !mostly(members, ({ key }) => isField(key?.text ?? ""));

const inGroup = (members: Member[], text: string): Member[] =>
  members.map((member) => ({ ...member, literals: [...member.literals, { kind: "string", label: "group", text }] }));

export function collectionOf(file: ParsedFile, name: string, node: SyntaxNode): Declaration {
  // Another set that is taken in whole is a declaration of its own.
  const elements = elementsOf(node).filter(({ type }) => !/^(type_identifier|spread_element|\w+_splat)$/.test(type));
  const members = elements.flatMap((element) => {
    const [key, value] = pairs.test(element.type) ? childrenOf(element) : [];
    const inner = key && value && /^(object|dictionary|hash)$/.test(value.type) && collectionOf(file, name, value);
    if (inner && isGroup(inner, file.isField)) return inGroup(inner.members, key.text.replace(/["':]/g, ""));
    if (key && value) return memberAt(file, element, literalsIn(key, file.scope)[0], literalsIn(value, file.scope));
    const parts = /type$/.test(element.type) ? descendantsOf(element, "string number") : [element];
    return memberAt(
      file,
      element,
      undefined,
      parts.flatMap((part) => literalsIn(part, file.scope)),
    );
  });
  return {
    kind: members.some(({ key }) => key) ? "keys" : "list",
    name,
    node,
    members: members.filter(({ key, literals }) => key || literals.length),
  };
}

/** Whether a collection is one error's fields, and not a set of errors. */
export function isRecord({ kind, members }: Declaration, isField: (key: string) => boolean): boolean {
  if (kind === "keys") return mostly(members, ({ key }) => isField(key?.text ?? ""), 0.49);
  const kinds = members.map(({ literals: [first] }) => `${first?.kind} ${/\s/.test(first?.text ?? "")}`);
  return members.every(({ literals }) => literals.length === 1) && new Set(kinds).size > 1;
}

/** What is exported or handed to a function with no name of its own, and runs of calls that each define one code. */
export function unboundIn(file: ParsedFile): Declaration[] {
  const sets: Declaration[] = [];
  const calls = new Map<string, Declaration>();
  const statements = childrenOf(file.root).filter(({ type }) =>
    /^(export|expression|return)_statement$|^call$|^macro_invocation$/.test(type),
  );
  for (const node of statements.filter(
    (statement) => !fieldOf(statement, "declaration") && !descendantsOf(statement, "assignment").length,
  )) {
    const callee = /^([\w.:$]+)!?\s*\(/.exec(node.text.slice(0, 200))?.[1];
    const name = callee ? lastName(callee) : "default";
    const collection = collectionIn(node);
    const set =
      collection && !(callee && /^argument/.test(collection.type)) ? collectionOf(file, name, collection) : undefined;
    if (set && !isRecord(set, file.isField)) sets.push(set);
    else if (callee) {
      const run = calls.get(name) ?? { kind: "list", name, node, members: [] };
      calls
        .set(name, run)
        .get(name)
        ?.members.push(memberAt(file, node, undefined, literalsIn(node, file.scope)));
    }
  }
  return [...sets, ...calls.values()];
}
