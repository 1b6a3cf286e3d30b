import { ancestorOf, childrenOf, descendantsOf, fieldOf, type SyntaxNode } from "./grammars.ts";

/** A value that source code states, with the key or the parameter that it is given as. */
export interface Literal {
  kind: "string" | "number" | "boolean" | "name" | "computed";
  text: string;
  label?: string | undefined;
  /** The constant that it was worked out from, such as a prefix. */
  base?: string | undefined;
}

/** What is known of the rest of the file. */
export interface Scope {
  parameters: Map<string, string[]>;
  constants: Map<string, Literal>;
}

/* The grammars name alike things differently; these say which is which. */
const strings =
  /^(string|template_string|\w*string_literal|encapsed_string|bare_string|bare_symbol|simple_symbol|text_block)$/;
const numbers = /^(number|integer|int_literal|number_literal|\w*integer_literal)$/;
const names =
  /^(\w*identifier|name|constant|iota|attribute|member_expression|selector_expression|field_access|member_access_expression|class_constant_access_expression|scope_resolution|dotted_name|hash_key_symbol)$/;
const calls = /^(call|\w*call_expression|new_expression|\w*object_creation_expression|\w*invocation(_expression)?)$/;
export const pairs =
  /^(pair|keyed_element|field_initializer|keyword_argument|assignment_expression|element_value_pair|array_element_initializer|initializer_pair|argument|attribute_argument)$/;
const typesAndParameters = /type$|^type|parameter|modifier|^accessor|^interpolation/;

const escapes: Record<string, string> = { n: "\n", t: "\t", "\n": "" };

function stringOf(source: string): string {
  const [, prefix = "", , inner = source.replace(/^:/, "")] =
    /^([\w@$:]{0,3}#*)("""|'''|["'`])([\s\S]*)\2#*$/.exec(source) ?? [];
  return /[r@]/i.test(prefix)
    ? inner
    : inner.replace(/\\(u[\da-f]{4}|[\s\S])/gi, (_, escaped: string) =>
        escaped.length > 1 ? JSON.parse(`"\\${escaped}"`) : (escapes[escaped] ?? escaped),
      );
}

const numberOf = (source: string) =>
  source.replace(/[_']/g, "").replace(/(?<=[\da-f])(?:[ui](?:8|16|32|64|size)|[ul]+)$/i, "");

/** The last part of `ErrorCode::NotFound`. */
export const lastName = (path: string) => /[\w$]*$/.exec(path)?.[0] ?? path;

export const resolved = (literal: Literal, { constants }: Scope) =>
  literal.kind === "name" ? { ...(constants.get(literal.text) ?? literal), label: literal.label } : literal;

/** Text joined with +, sums such as `iota + 100`, and the default in `code || "X"`. Any other sum is beyond reading. */
function sumOf(node: SyntaxNode, scope: Scope): Literal {
  const terms = childrenOf(node).map((term) => literalsIn(term, scope).map((literal) => resolved(literal, scope))[0]);
  const operator = node.type === "concatenated_string" ? "+" : fieldOf(node, "operator")?.text;
  if ((operator === "||" || operator === "??") && terms[1]) return terms[1];
  const isSum = operator === "+" || operator === ".";
  const base = childrenOf(node)[0]?.text;
  if (isSum && terms.every((term) => term?.kind === "number")) {
    return { kind: "number", base, text: String(terms.reduce((sum, term) => sum + Number(term?.text), 0)) };
  }
  const text = terms.map((term) => (term?.kind === "string" ? term.text : "{}")).join("");
  return isSum && terms.some((term) => term?.kind === "string")
    ? { kind: "string", base, text }
    : { kind: "computed", text: node.text };
}

export const labelledAs = (label: string | undefined, literals: Literal[]) =>
  literals.map((literal) => ({ ...literal, label: literal.label ?? label }));

/** Arguments, by the names of the parameters that take them where the file defines those. */
export function argumentsIn(list: SyntaxNode, callee: string, scope: Scope): Literal[] {
  const parameters = scope.parameters.get(callee) ?? [];
  return childrenOf(list).flatMap((argument, place) => labelledAs(parameters[place], literalsIn(argument, scope)));
}

/** In Rust's attributes and macros, `key = value` and `key(value)` are only tokens in a row. */
function tokensIn(tree: SyntaxNode, scope: Scope): Literal[] {
  const tokens = childrenOf(tree);
  if (/^\(\s*\w+(::\w+)+\s*\)$/.test(tree.text)) return [{ kind: "name", text: tree.text.replace(/[()\s]/g, "") }];
  return tokens.flatMap((token, place) => {
    const before = tokens[place - 1];
    const isKeyed =
      before?.type === "identifier" && (token.previousSibling?.type === "=" || token.previousSibling?.id === before.id);
    return token.type === "identifier" ? [] : labelledAs(isKeyed ? before.text : undefined, literalsIn(token, scope));
  });
}

/** Every value in an expression, however it is wrapped. */
export function literalsIn(node: SyntaxNode, scope: Scope): Literal[] {
  const { type } = node;
  if (strings.test(type)) return [{ kind: "string", text: stringOf(node.text) }];
  if (numbers.test(type)) return [{ kind: "number", text: numberOf(node.text) }];
  if (/^(true|false|boolean(_literal)?)$/.test(type)) return [{ kind: "boolean", text: node.text.toLowerCase() }];
  if (names.test(type)) return [{ kind: "name", text: node.text.replace(/(?<=\.\w+)\.value$/, "") }];
  if (calls.test(type) && node.text.startsWith("nameof("))
    return [{ kind: "string", text: lastName(node.text.slice(0, -1)) }];
  if (/^(binary|concatenated_string)/.test(type)) return [sumOf(node, scope)];
  if (/unary/.test(type) && /^-\s*\d/.test(node.text))
    return [{ kind: "number", text: numberOf(node.text.replace(/\s/g, "")) }];
  if (type === "token_tree") return tokensIn(node, scope);
  if (type === "preproc_arg") {
    const text = node.text
      .replace(/\/\/.*/, "")
      .trim()
      .replace(/^\((.*)\)$/, "$1");
    return [
      /^-?\d\w*$/.test(text)
        ? { kind: "number", text: numberOf(text) }
        : /^".*"$/.test(text)
          ? { kind: "string", text: stringOf(text) }
          : { kind: "computed", text },
    ];
  }
  const typeId = fieldOf(node, "type")?.id;
  const children = childrenOf(node).filter((child) => !typesAndParameters.test(child.type) && child.id !== typeId);
  const [first, second] = children;
  if (first && second && pairs.test(type))
    return labelledAs(literalsIn(first, scope)[0]?.text ?? first.text, literalsIn(second, scope));
  if (type === "struct_expression" || /^tuple_struct_pattern|^struct_pattern/.test(type)) {
    const part = fieldOf(node, "body", "type");
    return part ? literalsIn(part, scope) : [];
  }
  if (!calls.test(type)) return children.flatMap((child) => literalsIn(child, scope));

  const list = children.find((child) => /^(argument|token_tree)/.test(child.type));
  const callee =
    fieldOf(node, "function", "constructor", "type", "name", "macro")?.text.replace(/(::|\.)new$/, "") ?? "";
  // The receiver may be the value, as in "text".into().
  const receivers = children.filter((child) => child !== list).flatMap((child) => literalsIn(child, scope));
  const given =
    list?.type === "token_tree" ? tokensIn(list, scope) : list ? argumentsIn(list, lastName(callee), scope) : [];
  return [...receivers.filter(({ kind }) => kind !== "name"), ...given];
}

export const functions =
  /^(function_(declaration|definition|item)|method(_declaration|_definition)?|constructor_declaration|func_literal|arrow_function|function_expression)$/;
export const owners =
  /^(class(_declaration|_definition|_specifier)?|(enum|interface|struct|record)_declaration|impl_item|module|internal_module|mod_item)$/;

export const ownerOf = (node: SyntaxNode) => {
  const owner = ancestorOf(node, owners);
  return owner && fieldOf(owner, "name", "type")?.text;
};

/** The names of each function's parameters. A constructor's go by its class's name. */
export function parametersIn(root: SyntaxNode): Map<string, string[]> {
  const definitions = descendantsOf(
    root,
    "function_declaration function_definition function_item method_declaration method_definition constructor_declaration record_declaration",
  );
  const found = definitions.flatMap((definition): [string, string[]][] => {
    const [name = "", list] = [fieldOf(definition, "name")?.text, fieldOf(definition, "parameters")];
    const parameters = (list ? childrenOf(list) : []).flatMap((parameter) => {
      const named = parameter.childrenForFieldName("name").flatMap((child) => child?.text ?? []);
      return named.length ? named : (fieldOf(parameter, "pattern")?.text ?? /\w+/.exec(parameter.text)?.[0] ?? "");
    });
    const isConstructor = /^(constructor|__init__|__new__|new)$/.test(name);
    return [[(isConstructor && ownerOf(definition)) || name, parameters.filter((word) => !/^(self|cls)$/.test(word))]];
  });
  return new Map(found.sort((a, b) => a[1].length - b[1].length));
}
