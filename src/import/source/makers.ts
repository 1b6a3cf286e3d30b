import { groupBy } from "../../text/group-by.ts";
import { isTelling, shapeOf } from "../shapes.ts";
import { docstringOf } from "./comments.ts";
import { ancestorOf, childrenOf, descendantsOf, fieldOf, type SyntaxNode } from "./grammars.ts";
import { argumentsIn, functions, type Literal, labelledAs, lastName, literalsIn, type Scope } from "./literals.ts";
import { type Declaration, type Member, memberAt, nameLiteral, type ParsedFile } from "./members.ts";

const classes = /^class(_declaration|_definition)?$/;
const codeKey = /^_?((error_?|default_)?code|type)$/i;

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
  if (!list) return [];
  const base = /(?:extends |[(:] *)(\w+)/.exec(ancestorOf(node, classes)?.text ?? "")?.[1] ?? "";
  return argumentsIn(list, base, scope).map((literal) =>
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

/** A class or a function, and all that it states. */
interface Maker {
  node: SyntaxNode;
  literals: Literal[];
}

function makersIn({ root, scope }: ParsedFile, groups: Declaration[]): Maker[] {
  const constants = groups
    .filter(({ node }) => classes.test(node.type))
    .map(({ node, members }) => ({
      node,
      literals: members.flatMap(({ key, literals }) => labelledAs(key?.text, literals)),
    }));
  const stated = descendantsOf(root, statements).flatMap((statement) => {
    // A bare name in a function is a parameter or a variable.
    const literals = statedBy(statement, scope).filter(({ kind, text }) => kind !== "name" || /\W/.test(text));
    const node = literals.length && (ancestorOf(statement, classes) ?? ancestorOf(statement, functions));
    return node ? { node: node.type === "arrow_function" ? (node.parent ?? node) : node, literals } : [];
  });
  const byNode = groupBy([...constants, ...stated], ({ node }) => node.id);
  return [...byNode.values()].flatMap((parts) =>
    parts[0] ? { ...parts[0], literals: parts.flatMap(({ literals }) => literals) } : [],
  );
}

function memberOf(file: ParsedFile, { node, literals }: Maker): Member {
  const name = nameLiteral(lastName(fieldOf(node, "name", "key")?.text ?? ""));
  const code = literals.find(isCode);
  const codeFirst = [...(code ? [{ ...code, label: "code" }] : []), ...literals.filter((other) => other !== code)];
  const member = memberAt(file, node, name, codeFirst);
  return { ...member, comment: docstringOf(childrenOf(fieldOf(node, "body") ?? node)[0]) ?? member.comment };
}

const errorClass = /\bclass (\w+)(?:<[^>]*>)?\s*(?:extends|[(:<])\s*[\w.:]*?(\w*(?:Error|Exception|Warning))\b/;

/** Where docs go by the names of the classes, those are the codes. */
function exceptionsIn(file: ParsedFile, makers: Maker[]): Declaration[] {
  if (!errorClass.test(file.root.text)) return [];
  const stated = new Map(makers.map(({ node, literals }) => [node.id, literals.filter((each) => !isCode(each))]));
  const found = descendantsOf(file.root, "class_declaration class_definition class").flatMap((node) => {
    const [, name, base] = errorClass.exec(node.text.slice(0, 400)) ?? [];
    return name && name === fieldOf(node, "name")?.text ? { node, name, base } : [];
  });
  const [names, bases] = [new Set(found.map(({ name }) => name)), new Set(found.map(({ base }) => base))];
  const members = found
    // The class that the others extend is only there to be caught.
    .filter(({ name, base = "" }) => file.known.has(name) || !bases.has(name) || names.has(base))
    .map(({ node }) => memberOf(file, { node, literals: stated.get(node.id) ?? [] }));
  return [{ kind: "exceptions", name: "exceptions", node: file.root, members }];
}

/**
 * Classes that each have one code are a declaration, and so are functions that each make an error with one. The
 * constants of such a class are taken out of `groups`.
 */
export function withMakers(file: ParsedFile, groups: Declaration[]): Declaration[] {
  // Each walk of a large tree costs every check, and most files have neither.
  if (!/\bclass\b|code["']? *[:=]\s*["']/i.test(file.root.text)) return groups;
  const all = makersIn(file, groups);
  const makers = all.filter(({ literals }) => hasOneCode(literals));
  const types = makers.filter(({ node }) => classes.test(node.type));
  const others = makers.filter(({ node }) => !classes.test(node.type));
  // Several functions may make the same error.
  const byCode = groupBy(others, ({ literals }) => literals.find(isCode)?.text);
  const declarations = Object.entries({
    classes: types,
    functions: [...byCode.values()].flatMap((same) => same.slice(0, 1)),
  })
    .filter(([, own]) => own.length > 1)
    .map(
      ([name, own]): Declaration => ({
        kind: "makers",
        name,
        node: file.root,
        members: own.map((maker) => memberOf(file, maker)),
      }),
    );
  const isTaken = ({ node }: Declaration) => types.length > 1 && types.some((type) => type.node.id === node.id);
  return [...groups.filter((group) => !isTaken(group)), ...declarations, ...exceptionsIn(file, all)];
}
