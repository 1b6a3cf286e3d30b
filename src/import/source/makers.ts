import { isTelling, shapeOf } from "../shapes.ts";
import { docstringOf } from "./comments.ts";
import { ancestorOf, childrenOf, descendantsOf, fieldOf, type SyntaxNode } from "./grammars.ts";
import { argumentsIn, functions, type Literal, labelledAs, lastName, literalsIn, type Scope } from "./literals.ts";
import { type Declaration, memberAt, nameLiteral, type ParsedFile } from "./members.ts";

const classes = /^class(_declaration|_definition)?$/;
const codeKey = /^((error_?|default_)?code|type)$/i;

const statements =
  "assignment assignment_expression pair keyed_element keyword_argument field_initializer call call_expression explicit_constructor_invocation constructor_initializer";

/** What a constructor sets or hands to its base class, or the fields of a value that is given a code. */
function statedBy(node: SyntaxNode, scope: Scope): Literal[] {
  const start = node.text.slice(0, 60);
  const field = /^(?:this|self)\.(\w+) *=/.exec(start)?.[1];
  const value = field && fieldOf(node, "right");
  if (value) return labelledAs(field, literalsIn(value, scope));
  if (/^["']?(error_?)?code["']? *[:=]\s*["']/i.test(start)) return literalsIn(node.parent ?? node, scope);
  const list = /^(super\b|: *base\b)/.test(start) && childrenOf(node).find(({ type }) => type.startsWith("argument"));
  const given = list
    ? argumentsIn(list, /(?:extends |[(:] *)(\w+)/.exec(ancestorOf(node, classes)?.text ?? "")?.[1] ?? "", scope)
    : [];
  return given.map((literal) =>
    !literal.label && literal.kind === "string" && isTelling(shapeOf(literal.text))
      ? { ...literal, label: "code" }
      : literal,
  );
}

const isCode = ({ label = "" }: Literal) => codeKey.test(label);

function hasOneCode(literals: Literal[]): boolean {
  const first = literals.find(isCode);
  const isFixed = first && first.kind !== "computed" && !first.text.includes("{");
  return Boolean(isFixed && literals.every(({ label, text }) => label !== first.label || text === first.text));
}

/**
 * Classes that each have one code are a declaration, and so are functions that each make an error with one. The
 * constants of such a class are taken out of `groups`.
 */
export function withMakers(file: ParsedFile, groups: Declaration[]): Declaration[] {
  const makers = new Map<number, { node: SyntaxNode; literals: Literal[] }>();
  const add = (node: SyntaxNode, more: Literal[]) =>
    makers.set(node.id, { node, literals: [...(makers.get(node.id)?.literals ?? []), ...more] });
  for (const { node, members } of groups.filter((group) => classes.test(group.node.type)))
    add(
      node,
      members.flatMap(({ key, literals }) => labelledAs(key?.text, literals)),
    );
  for (const statement of descendantsOf(file.root, statements)) {
    // A bare name in a function is a parameter or a variable.
    const literals = statedBy(statement, file.scope).filter(({ kind, text }) => kind !== "name" || /\W/.test(text));
    const maker = literals.length && (ancestorOf(statement, classes) ?? ancestorOf(statement, functions));
    if (maker) add(maker.type === "arrow_function" ? (maker.parent ?? maker) : maker, literals);
  }

  const found = [...makers.values()].filter(({ literals }) => hasOneCode(literals));
  const memberOf = ({ node, literals }: (typeof found)[number]) => {
    const name = nameLiteral(lastName(fieldOf(node, "name", "key")?.text ?? ""));
    const member = memberAt(
      file,
      node,
      name,
      literals.toSorted((a, b) => Number(isCode(b)) - Number(isCode(a))),
    );
    return { ...member, comment: docstringOf(childrenOf(fieldOf(node, "body") ?? node)[0]) ?? member.comment };
  };
  const types = found.filter(({ node }) => classes.test(node.type));
  // Several functions may make the same error.
  const byCode = new Map(
    found
      .filter((maker) => !types.includes(maker))
      .toReversed()
      .map((maker) => [maker.literals.find(isCode)?.text, maker]),
  );
  const declarations = Object.entries({ classes: types, functions: [...byCode.values()].reverse() })
    .filter(([, own]) => own.length > 1)
    .map(([name, own]): Declaration => ({ kind: "makers", name, members: own.map(memberOf), node: file.root }));
  const isTaken = ({ node }: Declaration) => types.length > 1 && types.some((type) => type.node.id === node.id);
  return [...groups.filter((group) => !isTaken(group)), ...declarations];
}
