import { nameWords } from "../../text/words.ts";
import { commonShape, speaksOfErrors } from "../shapes.ts";
import { docstringOf } from "./comments.ts";
import { ancestorOf, childrenOf, descendantsOf, fieldOf, type SyntaxNode } from "./grammars.ts";
import { argumentsIn, functions, lastName, literalsIn, ownerOf, owners, resolved, type Scope } from "./literals.ts";
import { withMakers } from "./makers.ts";
import { attributesOf, type Declaration, type Member, memberAt, nameLiteral, type ParsedFile } from "./members.ts";
import { collectionIn, collectionOf, isRecord } from "./sets.ts";

const bindings =
  "variable_declarator const_spec var_spec const_item static_item assignment public_field_definition property_declaration const_element init_declarator preproc_def type_alias_declaration method_declaration";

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

/** C# writes an error that takes values as a method: `static Error Taken(string name) => new("User.Taken", …)`. */
function errorMadeBy(method: SyntaxNode): SyntaxNode | undefined {
  const body = fieldOf(method, "body");
  return body && /^=>\s*[\w. ]+\(\s*(\w+: *)?"[^\s"]+",/.test(body.text) ? body : undefined;
}

/** Classes inside one that is named for errors only sort its constants. */
function holderOf(node: SyntaxNode): string | undefined {
  const own = ancestorOf(node, owners);
  const outer = own?.type === "class_declaration" ? ancestorOf(own, /^class_declaration$/) : undefined;
  const name = outer && fieldOf(outer, "name")?.text;
  return name && speaksOfErrors(name) ? name : ownerOf(node);
}

function* bindingsIn({ root, scope }: ParsedFile): Generator<Binding> {
  const specs = new Map();
  for (const node of descendantsOf(root, bindings).filter((binding) => !ancestorOf(binding, functions))) {
    const stated = node.type === "const_spec" ? inheritedSpec(node, scope, specs) : node;
    const [first, second] = childrenOf(node);
    const name = lastName((fieldOf(node, "name", "left", "declarator") ?? first)?.text ?? "");
    const value =
      fieldOf(stated, "value", "right") ??
      errorMadeBy(node) ??
      (/^(variable_declarator|const_element)$/.test(node.type) ? second : undefined);
    const bases = ancestorOf(node, owners)?.childForFieldName("superclasses")?.text ?? "";
    if (value && !name.startsWith("_") && !functions.test(value.type))
      yield { node, stated, name, value, bases, owner: holderOf(node) };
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
  const madeFrom = /^(\w+)\.\w+\(/.exec(value.text.slice(0, 200))?.[1];
  return { ...member, madeFrom, comment: docstringOf(node.parent?.nextNamedSibling) ?? member.comment };
}

/** A constant belongs with those of its class, its Go type, its first word if that is such as "Err", or else the other errors. */
function groupFor(binding: Binding): Declaration {
  const { node, stated, name, value, owner, bases } = binding;
  const type =
    stated.type === "const_spec" ? fieldOf(stated, "type")?.text.replace(/^(string|u?int\d*)$/, "") : undefined;
  const [word = ""] = nameWords(name);
  const maker = lastName(fieldOf(value, "function", "constructor")?.text ?? "");
  return {
    kind: isInEnumClass(binding) || type ? "enum" : "constants",
    name:
      owner ??
      (type || (speaksOfErrors(word) ? name.slice(0, word.length) : speaksOfErrors(maker) ? "errors" : "constants")),
    node: ancestorOf(node, owners) ?? node,
    casing: /StrEnum/.test(bases) ? "lowercase" : undefined,
    members: [],
  };
}

/** Among many loose constants, the odd MESSAGE_TOO_LONG does not start a family of its own. */
function withOddOnesBack(groups: Declaration[]): Declaration[] {
  const shapeIn = ({ members }: Declaration) => commonShape(members.map(({ literals }) => literals[0]?.text ?? ""));
  const loose = groups.find(({ name }) => name === "errors") ?? groups.find(({ name }) => name === "constants");
  const odd = groups.filter(
    (group) =>
      loose &&
      group.kind === "constants" &&
      group.members.length * 3 <= loose.members.length &&
      group.members.every(({ key }) => key?.text.startsWith(group.name)) &&
      shapeIn(group) === shapeIn(loose),
  );
  loose?.members.push(...odd.flatMap(({ members }) => members));
  loose?.members.sort((a, b) => a.line - b.line);
  return groups.filter((group) => !odd.includes(group));
}

/** The groups of constants, and the lists and maps that have a name. */
export function boundIn(file: ParsedFile): Declaration[] {
  const groups = new Map<string, Declaration>();
  const sets: Declaration[] = [];
  for (const binding of bindingsIn(file)) {
    const collection = isInEnumClass(binding) ? undefined : collectionIn(binding.value);
    const set = collection && collectionOf(file, binding.name, collection);
    if (set && !isRecord(set, file.isField)) sets.push(set);
    else if (binding.node.type !== "type_alias_declaration") {
      const fresh = groupFor(binding);
      const group = groups.get(fresh.name) ?? fresh;
      groups.set(group.name, group);
      group.members.push(constantOf(file, binding));
    }
  }
  return [...withMakers(file, withOddOnesBack([...groups.values()])), ...sets];
}
