import { childrenOf, descendantsOf, fieldOf, type SyntaxNode } from "./grammars.ts";
import { type Literal, lastName, literalsIn } from "./literals.ts";
import { type Declaration, type Member, memberAt, nameLiteral, type ParsedFile } from "./members.ts";

const tokensOf = (tree: SyntaxNode) =>
  tree.children.slice(1, -1).filter((token): token is SyntaxNode => token?.type.endsWith("comment") === false);

/** The rows of a macro's input: what semicolons or else commas part, less attributes. It may wrap a whole enum. */
function rowsOf(tree: SyntaxNode): SyntaxNode[][] {
  const tokens = tokensOf(tree);
  const last = tokens.at(-1);
  if (last?.text.startsWith("{") && tokens.some(({ text }) => text === "enum")) return rowsOf(last);
  const separator = tokens.some(({ type }) => type === ";") ? ";" : ",";
  const rows: SyntaxNode[][] = [[]];
  for (const token of tokens) {
    if (token.type === separator) rows.push([]);
    else rows.at(-1)?.push(token);
  }
  return rows.filter((row) => row.length);
}

/** The names and values in a row, however they are bracketed. */
function literalsInRow(tokens: SyntaxNode[], file: ParsedFile): Literal[] {
  return tokens.flatMap((token, place) => {
    const [before, after] = [tokens[place - 1]?.type, tokens[place + 1]?.type];
    if (before === "#" || after === "::" || !token.isNamed) return [];
    if (token.type === "token_tree") return literalsInRow(tokensOf(token), file);
    if (token.type === "identifier" && after === ":") return [];
    const label = before === ":" ? tokens[place - 2]?.text : undefined;
    const literals = literalsIn(token, file.scope);
    return literals.map((literal) => ({ ...literal, label, text: (before === "-" ? "-" : "") + literal.text }));
  });
}

function memberOfRow(row: SyntaxNode[], file: ParsedFile): Member[] {
  const literals = literalsInRow(row, file);
  const key = literals.find(({ kind }) => kind === "name");
  const [first, last] = [row[0], row.at(-1)];
  if (!first || !last || !literals.length) return [];
  const others = literals.filter((literal) => literal !== key);
  const member = memberAt(file, first, key && nameLiteral(key.text), others);
  return [{ ...member, spans: [[member.line, last.endPosition.row + 1]] }];
}

/** A Rust macro at the top of a file that is given a row for each code, as one that writes an enum is. */
export function macrosIn(file: ParsedFile): Declaration[] {
  const statements = childrenOf(file.root);
  const invocations = statements.flatMap((node) => (node.type === "expression_statement" ? childrenOf(node) : node));
  return invocations
    .filter(({ type }) => type === "macro_invocation")
    .flatMap((node): Declaration[] => {
      const name = lastName(fieldOf(node, "macro")?.text ?? "");
      const [tree] = descendantsOf(node, "token_tree");
      const members = tree ? rowsOf(tree).flatMap((row) => memberOfRow(row, file)) : [];
      const definition = statements.find(
        (other) => other.type === "macro_definition" && fieldOf(other, "name")?.text === name,
      );
      const casing = /(?:rename|serialize)_all *= *"(.*?)"/.exec(node.text + (definition?.text ?? ""))?.[1];
      return members.length > 1 && members.every(({ key }) => key)
        ? [{ kind: "enum", name, node, members, casing }]
        : [];
    });
}
