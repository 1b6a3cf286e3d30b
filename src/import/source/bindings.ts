import { nameWords } from "../../text/words.ts";
import { speaksOfErrors } from "../shapes.ts";
import type { DocComment } from "./comments.ts";
import { ancestorOf, childrenOf, descendantsOf, fieldOf, type SyntaxNode } from "./grammars.ts";
import {
  argumentsIn,
  functions,
  labelledAs,
  lastName,
  literalsIn,
  ownerOf,
  owners,
  resolved,
  type Scope,
} from "./literals.ts";
import { attributesOf, type Declaration, type Member, memberAt, nameLiteral, type ParsedFile } from "./members.ts";
import { collectionIn, collectionOf, isRecord } from "./sets.ts";

const bindings =
  "assignment_expression variable_declarator const_spec var_spec const_item static_item assignment public_field_definition property_declaration const_element init_declarator preproc_def type_alias_declaration";

/** Outside any function; or else a constructor's `this.code = "…"`. */
function isDeclaring(binding: SyntaxNode): boolean {
  const setsCode = /^(this|self)\.(error_?)?code\s*=\s*["'\d]/i.test(binding.text.slice(0, 40));
  return setsCode || (binding.type !== "assignment_expression" && !ancestorOf(binding, functions));
}

function docstringAfter(node: SyntaxNode | null | undefined): DocComment | undefined {
  const [string] = node?.type === "expression_statement" ? childrenOf(node) : [];
  return string?.type === "string"
    ? { text: string.text.replace(/^\w?["']+|["']+$/g, "").trim(), isOwn: true }
    : undefined;
}

/** In Go, a constant with no value repeats the type and the expression of the one before it. */
function inheritedSpec(
  spec: SyntaxNode,
  scope: Scope,
  specs: Map<number, { from: SyntaxNode; iota: number }>,
): SyntaxNode {
  const last = specs.get(spec.parent?.id ?? 0);
  const current = { from: fieldOf(spec, "value") || !last ? spec : last.from, iota: last ? last.iota + 1 : 0 };
  specs.set(spec.parent?.id ?? 0, current);
  scope.constants.set("iota", { kind: "number", text: String(current.iota) });
  return current.from;
}

/** A class that has a constant called `code` is one error, and all such classes are one declaration. */
function withErrorClasses(file: ParsedFile, groups: Declaration[]): Declaration[] {
  const isError = ({ node, members }: Declaration) =>
    node.type.startsWith("class") &&
    members.some(({ key }) => /^((error_?|default_)?code|type)$/i.test(key?.text ?? ""));
  const members = groups.filter(isError).map(({ name, node, members }) => {
    const own = memberAt(
      file,
      node,
      nameLiteral(name),
      members.flatMap(({ key, literals }) => labelledAs(key?.text, literals)),
    );
    return { ...own, comment: docstringAfter(childrenOf(fieldOf(node, "body") ?? node)[0]) ?? own.comment };
  });
  if (members.length < 2) return groups;
  return [...groups.filter((group) => !isError(group)), { kind: "enum", name: "classes", members, node: file.root }];
}

/** A name and what it is set to. `stated` is where the type and the value are written. */
interface Binding {
  node: SyntaxNode;
  stated: SyntaxNode;
  name: string;
  value: SyntaxNode;
  /** The class that it is in, and what that extends. */
  owner: string | undefined;
  bases: string;
}

function* bindingsIn({ root, scope }: ParsedFile): Generator<Binding> {
  const specs = new Map();
  for (const node of descendantsOf(root, bindings).filter(isDeclaring)) {
    const stated = node.type === "const_spec" ? inheritedSpec(node, scope, specs) : node;
    const [first, second] = childrenOf(node);
    const name = lastName((fieldOf(node, "name", "left", "declarator") ?? first)?.text ?? "");
    const value =
      fieldOf(stated, "value", "right") ??
      (/^(variable_declarator|const_element)$/.test(node.type) ? second : undefined);
    const bases = ancestorOf(node, owners)?.childForFieldName("superclasses")?.text ?? "";
    if (value && !name.startsWith("_") && !functions.test(value.type))
      yield { node, stated, name, value, bases, owner: ownerOf(node) };
  }
}

const isInEnumClass = ({ bases }: Binding) => /Enum|Choices/.test(bases);

function constantOf(file: ParsedFile, binding: Binding): Member {
  const { node, name, value, owner = "" } = binding;
  const { scope } = file;
  const goesToConstructor = isInEnumClass(binding) && /^(tuple|expression_list)$/.test(value.type);
  const given = goesToConstructor ? argumentsIn(value, owner, scope) : literalsIn(value, scope);
  const literals = given.map((literal) => (literal.text === "iota" ? resolved(literal, scope) : literal));
  if (literals[0] && literals.length === 1) scope.constants.set(name, resolved(literals[0], scope));
  const attributes = attributesOf(ancestorOf(node, /^field_declaration$/) ?? node, scope);
  const member = memberAt(file, node, nameLiteral(name), [...literals, ...attributes]);
  return { ...member, comment: docstringAfter(node.parent?.nextNamedSibling) ?? member.comment };
}

/** A constant belongs with those of its class, its Go type, or its first word if that is such as "Err". */
function groupFor(binding: Binding): Declaration {
  const { node, stated, name, owner, bases } = binding;
  const type =
    stated.type === "const_spec" ? fieldOf(stated, "type")?.text.replace(/^(string|u?int\d*)$/, "") : undefined;
  const [word = ""] = nameWords(name);
  return {
    kind: isInEnumClass(binding) || type ? "enum" : "constants",
    name: owner ?? (type || (speaksOfErrors(word) ? name.slice(0, word.length) : "constants")),
    node: ancestorOf(node, owners) ?? node,
    casing: /StrEnum/.test(bases) ? "lowercase" : undefined,
    members: [],
  };
}

/** The groups of constants, and the lists and maps that have a name. */
export function boundIn(file: ParsedFile, isField: (key: string) => boolean): Declaration[] {
  const groups = new Map<string, Declaration>();
  const sets: Declaration[] = [];
  for (const binding of bindingsIn(file)) {
    const collection = isInEnumClass(binding) ? undefined : collectionIn(binding.value);
    const set = collection && collectionOf(file, binding.name, collection);
    if (set && !isRecord(set, isField)) sets.push(set);
    else if (binding.node.type !== "type_alias_declaration") {
      const fresh = groupFor(binding);
      const group = groups.get(fresh.name) ?? fresh;
      groups.set(group.name, group);
      group.members.push(constantOf(file, binding));
    }
  }
  return [...withErrorClasses(file, [...groups.values()]), ...sets];
}
