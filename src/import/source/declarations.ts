import { wordsOf } from "../../text/words.ts";
import { speaksOfErrors } from "../shapes.ts";
import { mostly } from "../table.ts";
import { commentFinder, type DocComment } from "./comments.ts";
import { ancestorOf, childrenOf, descendantsOf, fieldOf, type SyntaxNode } from "./grammars.ts";
import {
  argumentsIn,
  functions,
  type Literal,
  labelledAs,
  lastName,
  literalsIn,
  ownerOf,
  owners,
  pairs,
  parametersIn,
  resolved,
  type Scope,
} from "./literals.ts";

/** One constant, variant, key, element or arm. */
export interface Member {
  line: number;
  /** The first and last line of each place that declares something of it. */
  spans: [number, number][];
  /** What it is called, or keyed by. An element of a list has none. */
  key: Literal | undefined;
  literals: Literal[];
  comment: DocComment | undefined;
}

export interface Declaration {
  /** An enum or constants define names. The others may only say more about names that those define. */
  kind: "enum" | "constants" | "keys" | "list" | "arms";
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

interface ParsedFile {
  root: SyntaxNode;
  scope: Scope;
  commentOf: (node: SyntaxNode) => DocComment | undefined;
}

const named = (text: string): Literal => ({ kind: "name", text });

function member({ commentOf }: ParsedFile, node: SyntaxNode, key: Literal | undefined, literals: Literal[]): Member {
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

/** Rust's attributes stand before a node, and Java's and C#'s inside it. */
function attributesOf(node: SyntaxNode, scope: Scope): Literal[] {
  const found = childrenOf(node).filter(({ type }) => type === "modifiers" || type === "attribute_list");
  for (
    let before = node.previousNamedSibling;
    before && /^attribute_item|comment$/.test(before.type);
    before = before.previousNamedSibling
  )
    found.unshift(before);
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

/** Where some members are numbered, each of the others is one past the last. */
function numberedOn(members: Member[]): Member[] {
  const numberOf = ({ literals }: Member) => literals.find(({ kind, label }) => kind === "number" && !label);
  let last: number | undefined;
  for (const each of members) {
    const isBare = !each.literals.some(({ label }) => !label);
    if (isBare && last !== undefined) each.literals.push({ kind: "number", text: String(last + 1) });
    last = numberOf(each) && Number(numberOf(each)?.text);
  }
  return members;
}

function enumsIn(file: ParsedFile): Declaration[] {
  const bodies = descendantsOf(
    file.root,
    "enum_body enum_variant_list enum_member_declaration_list enumerator_list enum_declaration_list",
  );
  return bodies.map((body) => {
    const node = body.parent ?? body;
    const name = (fieldOf(node, "name") ?? fieldOf(node.parent ?? node, "declarator"))?.text ?? "enum";
    const parameters = file.scope.parameters.get(name) ?? fieldNames(body);
    const scope = { ...file.scope, parameters: new Map(file.scope.parameters).set(name, parameters) };
    const variants = childrenOf(body).filter(({ type }) =>
      /^(enum_(assignment|variant|constant|member_declaration|case)|enumerator|property_identifier|string)$/.test(type),
    );
    const members = variants.map((variant) => {
      const [value, list] = [fieldOf(variant, "value"), fieldOf(variant, "arguments")];
      const literals = value ? literalsIn(value, scope) : list ? argumentsIn(list, name, scope) : [];
      return member(file, variant, literalsIn(fieldOf(variant, "name") ?? variant, scope)[0], [
        ...literals,
        ...attributesOf(variant, scope),
      ]);
    });
    const casing = attributesOf(node, scope).find(({ label }) => /^(rename|serialize)_all$/.test(label ?? ""))?.text;
    return {
      kind: "enum",
      name,
      casing,
      node,
      members: variants.some((variant) => fieldOf(variant, "value")) ? numberedOn(members) : members,
    };
  });
}

/** A constructor that is generated takes the fields in their order. */
const fieldNames = (body: SyntaxNode) =>
  descendantsOf(body, "field_declaration").flatMap((field) =>
    /\bstatic\b/.test(field.text) ? [] : (fieldOf(fieldOf(field, "declarator") ?? field, "name")?.text ?? []),
  );

const collections =
  /^(object|dictionary|hash|array|list|tuple|set|literal_value|array_expression|array_creation_expression|array_initializer|initializer_expression|initializer_list|collection_expression|string_array|symbol_array|union_type|subscript|type_parameter|tuple_expression)$/;

/** The list or map that a value is, under any cast, reference or call such as Object.freeze(). */
function collectionIn(node: SyntaxNode): SyntaxNode | undefined {
  const children = childrenOf(node);
  const isListOfArguments =
    /^argument/.test(node.type) && children.length > 2 && children.every(({ type }) => !collections.test(type));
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

function collectionOf(file: ParsedFile, name: string, node: SyntaxNode): Declaration {
  const members = elementsOf(node).map((element) => {
    const [key, value] = pairs.test(element.type) ? childrenOf(element) : [];
    if (key && value) return member(file, element, literalsIn(key, file.scope)[0], literalsIn(value, file.scope));
    const parts = /type$/.test(element.type) ? descendantsOf(element, "string number") : [element];
    return member(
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
function isRecord({ kind, members }: Declaration, isField: (key: string) => boolean): boolean {
  if (kind === "keys") return mostly(members, ({ key }) => isField(key?.text ?? ""), 0.49);
  const kinds = members.map(({ literals: [first] }) => `${first?.kind} ${/\s/.test(first?.text ?? "")}`);
  return members.every(({ literals }) => literals.length === 1) && new Set(kinds).size > 1;
}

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

/** Constants by their class, their type or their common first word; and the lists and maps that have a name. */
function boundIn(file: ParsedFile, isField: (key: string) => boolean): Declaration[] {
  const { scope } = file;
  const groups = new Map<string, Declaration>();
  const sets: Declaration[] = [];
  const specs = new Map();
  for (const node of descendantsOf(file.root, bindings).filter(isDeclaring)) {
    const stated = node.type === "const_spec" ? inheritedSpec(node, scope, specs) : node;
    const name = lastName((fieldOf(node, "name", "left", "declarator") ?? childrenOf(node)[0])?.text ?? "");
    const value =
      fieldOf(stated, "value", "right") ??
      (/^(variable_declarator|const_element)$/.test(node.type) ? childrenOf(node)[1] : undefined);
    if (!value || name.startsWith("_") || functions.test(value.type)) continue;
    const [holder, owner] = [ancestorOf(node, owners), ownerOf(node)];
    const bases = (holder && fieldOf(holder, "superclasses")?.text) ?? "";
    const isEnum = /Enum|Choices/.test(bases);
    const collection = isEnum ? undefined : collectionIn(value);
    const set = collection && collectionOf(file, name, collection);
    if (set && !isRecord(set, isField)) sets.push(set);
    if ((set && sets.at(-1) === set) || node.type === "type_alias_declaration") continue;

    const given =
      isEnum && /^(tuple|expression_list)$/.test(value.type)
        ? argumentsIn(value, owner ?? "", scope)
        : literalsIn(value, scope);
    const literals = given.map((literal) => (literal.text === "iota" ? resolved(literal, scope) : literal));
    if (literals[0] && literals.length === 1) scope.constants.set(name, resolved(literals[0], scope));
    const type =
      stated.type === "const_spec" ? fieldOf(stated, "type")?.text.replace(/^(string|u?int\d*)$/, "") : undefined;
    const [word = ""] = wordsOf(name);
    const groupName = owner ?? (type || (speaksOfErrors(word) ? name.slice(0, word.length) : "constants"));
    const group = groups.get(groupName) ?? {
      kind: isEnum || type ? "enum" : "constants",
      name: groupName,
      members: [],
      node: holder && owner ? holder : node,
      casing: /StrEnum/.test(bases) ? "lowercase" : undefined,
    };
    const own = member(file, node, named(name), [
      ...literals,
      ...attributesOf(ancestorOf(node, /^field_declaration$/) ?? node, scope),
    ]);
    groups
      .set(groupName, group)
      .get(groupName)
      ?.members.push({ ...own, comment: docstringAfter(node.parent?.nextNamedSibling) ?? own.comment });
  }
  return [...withErrorClasses(file, [...groups.values()]), ...sets];
}

/** A class that has a constant called `code` is one error, and all such classes are one declaration. */
function withErrorClasses(file: ParsedFile, groups: Declaration[]): Declaration[] {
  const isError = ({ node, members }: Declaration) =>
    node.type.startsWith("class") && members.some(({ key }) => /^(error_?|default_)?code$/i.test(key?.text ?? ""));
  const members = groups.filter(isError).map(({ name, node, members }) => {
    const own = member(
      file,
      node,
      named(name),
      members.flatMap(({ key, literals }) => labelledAs(key?.text, literals)),
    );
    return { ...own, comment: docstringAfter(childrenOf(fieldOf(node, "body") ?? node)[0]) ?? own.comment };
  });
  return [...groups.filter((group) => !isError(group)), { kind: "enum", name: "classes", members, node: file.root }];
}

const arms =
  "match_arm switch_case switch_default expression_case default_case switch_rule switch_block_statement_group switch_expression_arm switch_section match_conditional_expression match_default_expression case_clause when";

/** Each match or switch in a function, which gives its name to what the arms give. */
function armsIn(file: ParsedFile): Declaration[] {
  const switches = new Map<number, Declaration & { waiting: Member[] }>();
  for (const arm of descendantsOf(file.root, arms)) {
    const [node, method] = [
      arm.parent,
      ancestorOf(arm, /^(function_(declaration|definition|item)|method(_declaration|_definition)?)$/),
    ];
    if (!node || !method) continue;
    const receiver = fieldOf(method, "receiver")?.text.replace(/\W+$/, "");
    const name = lastName((fieldOf(method, "name", "declarator")?.text ?? "").replace(/\(.*/s, ""));
    const found = switches.get(node.id) ?? {
      kind: "arms",
      name,
      owner: receiver ? lastName(receiver) : ownerOf(method),
      node,
      members: [],
      waiting: [],
    };
    switches.set(node.id, found);
    const children = childrenOf(arm);
    const isDefault = /default/.test(arm.type) || /^(default\b|_\s*=>|case _\s*:)/.test(arm.text);
    const count = /default/.test(arm.type)
      ? 0
      : Math.max(1, children.filter(({ type }) => /label$|pattern$/.test(type)).length);
    const [keys = [], literals = []] = [children.slice(0, count), children.slice(count)].map((nodes) =>
      nodes.flatMap((child) => literalsIn(child, file.scope)),
    );
    if (isDefault) found.otherwise = literals;
    else found.waiting.push(...keys.map((key) => member(file, arm, key, [])));
    // An arm with no body falls through to the next.
    if (children.length > count) found.members.push(...found.waiting.splice(0).map((each) => ({ ...each, literals })));
  }
  return [...switches.values()];
}

/** Rust's `matches!(self, A | B)`, where that is all that a function does, is true of A and B and false of the rest. */
function predicatesIn(file: ParsedFile): Declaration[] {
  return descendantsOf(file.root, "function_item").flatMap((node) => {
    const [, not, cases] =
      /^\{\s*(!?)matches!\(\s*\*?self\s*,([^;]*)\)\s*\}$/.exec(fieldOf(node, "body")?.text ?? "") ?? [];
    const gives = (holds: boolean): Literal[] => [{ kind: "boolean", text: String(holds !== Boolean(not)) }];
    const members = cases
      ?.split("|")
      .map((path) => member(file, node, named(/[\w:]+/.exec(path)?.[0] ?? ""), gives(true)));
    return members
      ? [
          {
            kind: "arms",
            name: fieldOf(node, "name")?.text ?? "",
            owner: ownerOf(node),
            node,
            members,
            otherwise: gives(false),
          },
        ]
      : [];
  });
}

/** What is exported or handed to a function with no name of its own, and runs of calls that each define one code. */
function unboundIn(file: ParsedFile, isField: (key: string) => boolean): Declaration[] {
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
    if (set && !isRecord(set, isField)) sets.push(set);
    else if (callee) {
      const run = calls.get(name) ?? { kind: "list", name, node, members: [] };
      calls
        .set(name, run)
        .get(name)
        ?.members.push(member(file, node, undefined, literalsIn(node, file.scope)));
    }
  }
  return [...sets, ...calls.values()];
}

/** Everything in a source file that could declare a set of codes, or say something of each. */
export function declarationsIn(root: SyntaxNode, text: string, isField: (key: string) => boolean) {
  const file = {
    root,
    scope: { parameters: parametersIn(root), constants: new Map() },
    commentOf: commentFinder(root, text),
  };
  const all = [
    ...boundIn(file, isField),
    ...enumsIn(file),
    ...unboundIn(file, isField),
    ...armsIn(file),
    ...predicatesIn(file),
  ];
  return { declarations: all.filter(({ members }) => members.length), scope: file.scope };
}
