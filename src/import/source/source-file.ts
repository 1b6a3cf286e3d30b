import { UserError } from "../../diagnostics/user-error.ts";
import type { TextFile } from "../../store/read-text.ts";
import { some } from "../../text/counted.ts";
import { fold } from "../../text/spelling.ts";
import { isIdLabel } from "../code-column.ts";
import { commonShape, isTelling, shapeOf, speaksOfErrors } from "../shapes.ts";
import {
  type Cell,
  cellOf,
  chooseTable,
  constantLabel,
  type FoundTable,
  type Item,
  mostly,
  type ReadContext,
  type Table,
  valuesOf,
} from "../table.ts";
import { declarationsIn } from "./declarations.ts";
import { descendantsOf, withSyntax } from "./grammars.ts";
import { joinDeclarations } from "./joins.ts";
import { lastName, type Scope } from "./literals.ts";
import { columnsOf, commentCells, labelColumns } from "./member-cells.ts";
import type { Declaration, Member } from "./members.ts";
import { bestSpelling } from "./spellings.ts";

interface SourceTable extends Table {
  /** Members whose code is worked out as the program runs. */
  unread: Item[];
  spans: [number, number][];
  brokenAt: number | undefined;
}

/** Loose constants are of all sorts. Those that could be codes have a value of the commonest shape. */
function withoutStrays(declaration: Declaration): Declaration {
  if (declaration.kind !== "constants" || declaration.name !== "constants") return declaration;
  const firstValue = ({ literals }: Member) => literals[0]?.text ?? "";
  const shape = commonShape(declaration.members.filter(({ literals }) => literals[0]?.kind !== "name").map(firstValue));
  const isWord = (member: Member) =>
    shape !== "number" &&
    shapeOf(firstValue(member)) === "word" &&
    fold(member.key?.text ?? "").includes(fold(firstValue(member)));
  return {
    ...declaration,
    members: declaration.members.filter((member) => (shape && shapeOf(firstValue(member)) === shape) || isWord(member)),
  };
}

function tableOfDeclaration(
  file: string,
  found: Declaration & { names: string[] },
  scope: Scope,
  context: ReadContext,
): SourceTable[] {
  const declaration = withoutStrays(found);
  const { kind, node } = declaration;
  const ownNames = new Set(declaration.members.map(({ key }) => key?.text));
  const isSynonym = ({ literals: [value] }: Member) =>
    kind !== "list" && value?.kind === "name" && !value.label && ownNames.has(lastName(value.text));
  const members = declaration.members.filter((member) => !isSynonym(member));
  const columns = columnsOf(members, scope);
  const spelling = bestSpelling({ ...declaration, members }, columns, context);
  if (!spelling) return [];

  const others = labelColumns(
    columns.filter((column) => column !== spelling.column),
    declaration.name,
    context.fields,
  );
  const number =
    spelling.column?.kind === "number"
      ? undefined
      : others.find((column) => column.kind === "number" && !column.read && isIdLabel(column.label || "value"));
  const comments = commentCells(members, context.fields);
  const items = members.map(({ line, key }, place): Item => {
    const [code = "", name] = [spelling.codes[place], key?.kind === "name" ? lastName(key.text) : ""];
    // A number and its symbol are both printed. Any other name is the program's own affair.
    const alias = /^(-?\d+|0x\w+)$/i.test(code)
      ? shapeOf(name) === "constant"
        ? name
        : ""
      : shapeOf(code) === "constant" && /^(-?\d{3,}|0x\w+)$/i.test(number?.values[place] ?? "")
        ? (number?.values[place] ?? "")
        : "";
    const beside = others.flatMap(({ read, values }): Cell[] => (read ? [[read, values[place] ?? ""]] : []));
    const cells: Cell[] = [[constantLabel, name], ["alias", alias], ...(comments[place] ?? []), ...beside];
    return {
      at: { file, line },
      cells: [["code", code.includes("{}") || code.includes("${") ? "" : code], ...cells.filter(([, text]) => text)],
    };
  });

  const codes = valuesOf(items, "code");
  const isPlausible =
    found.names.includes(context.name ?? "") ||
    codes.some((code) => context.known.has(code)) ||
    (mostly(codes, shapeOf, 0.7) &&
      (kind === "enum" ||
        (codes.length > 1 &&
          (speaksOfErrors(declaration.name) ||
            (isTelling(commonShape(codes)) && (kind !== "constants" || spelling.column?.kind === "string"))))));
  const brokenAt = node.hasError ? (descendantsOf(node, "ERROR")[0] ?? node).startPosition.row + 1 : undefined;
  const hasCode = (item: Item) => cellOf(item, "code");
  return isPlausible
    ? [
        {
          names: found.names,
          codeLabel: "code",
          items: items.filter(hasCode),
          unread: items.filter((item) => !hasCode(item)),
          spans: members.flatMap(({ spans }) => spans),
          brokenAt,
        },
      ]
    : [];
}

/** The declaration of codes in a source file. */
export function readSourceFile({ file, text }: TextFile, grammar: string, context: ReadContext): Promise<FoundTable> {
  return withSyntax(text, grammar, (root) => {
    const { declarations, scope } = declarationsIn(
      root,
      text,
      (key) => context.fields.of(key).length > 0 || isIdLabel(key),
    );
    const tables = joinDeclarations(declarations).flatMap((found) => tableOfDeclaration(file, found, scope, context));
    const [error] = root.hasError ? descendantsOf(root, "ERROR") : [];
    const table = tables.length ? chooseTable(file, tables, context) : undefined;
    const brokenAt = table ? table.brokenAt : error && error.startPosition.row + 1;
    if (brokenAt)
      throw new UserError(
        `${file}:${brokenAt} does not parse, so codes could be missed. Correct it, or give a --pattern.`,
        1,
      );
    if (!table) {
      const sought = "an enum, constants, match arms, an object, an array or a union";
      throw new UserError(`${file} declares no codes as ${sought}. Give a --pattern that matches each one.`, 1);
    }
    const others = tables.filter((other) => other !== table).flatMap(({ names }) => names.slice(0, 1));
    return {
      table,
      from: `the declaration ${table.names[0]}`,
      unread: table.unread,
      spans: table.spans,
      skipped: others.length ? [`Not read: ${some(others)}. --name reads one of them.`] : [],
    };
  });
}
