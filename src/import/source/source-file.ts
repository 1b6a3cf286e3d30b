import { UserError } from "../../diagnostics/user-error.ts";
import type { TextFile } from "../../store/read-text.ts";
import { some } from "../../text/counted.ts";
import { fold } from "../../text/spelling.ts";
import { isStatusColumn } from "../cell-values.ts";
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
import { type Column, columnsOf, commentCells, labelColumns } from "./member-cells.ts";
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
    (shape !== "constant" || !/[a-z]/.test(firstValue(member))) &&
    shapeOf(firstValue(member)) === "word" &&
    fold(member.key?.text ?? "").includes(fold(firstValue(member)));
  return {
    ...declaration,
    members: declaration.members.filter((member) => (shape && shapeOf(firstValue(member)) === shape) || isWord(member)),
  };
}

/** The members that are codes in their own right: no synonym of another, and no constant that others are made with. */
function ownMembers({ kind, members }: Declaration): Member[] {
  const names = new Set(members.map(({ key }) => key?.text));
  const parts = new Set(
    members.flatMap(({ literals }) =>
      literals.length > 1 ? literals.filter((part) => part.kind === "name").map(({ text }) => text) : [],
    ),
  );
  const isPart = ({ key, literals }: Member) =>
    kind === "constants" && literals.length === 1 && parts.has(key?.text ?? "");
  const isSynonym = ({ literals: [value, ...more] }: Member) =>
    kind !== "list" &&
    value?.kind === "name" &&
    !value.label &&
    names.has(lastName(value.text)) &&
    !(kind === "constants" && more.some(({ label }) => !label));
  return members.filter((member) => !isSynonym(member) && !isPart(member));
}

/** Whether names that the catalog does not know could be codes. `column` is where they were, if they are no keys. */
function looksLikeCodes({ kind, name, members }: Declaration, codes: string[], column: Column | undefined): boolean {
  if (!mostly(codes, shapeOf, 0.7)) return false;
  if (kind === "enum") return true;
  // A match over the members of something else, or over HTTP statuses, only handles them.
  const isHandler = kind === "arms" && (isStatusColumn(codes) || (!column && members[0]?.key?.kind === "name"));
  if (codes.length < 2 || isHandler) return false;
  if (kind === "makers" || speaksOfErrors(name)) return true;
  return isTelling(commonShape(codes)) && (kind !== "constants" || column?.kind === "string");
}

function tableOfDeclaration(
  file: string,
  found: Declaration & { names: string[] },
  scope: Scope,
  context: ReadContext,
): SourceTable[] {
  const declaration = withoutStrays(found);
  const { node } = declaration;
  const members = ownMembers(declaration);
  const columns = columnsOf(members, scope);
  const spelling = bestSpelling({ ...declaration, members }, columns, context);
  if (!spelling) return [];

  const others = labelColumns(
    columns.filter((column) => column !== spelling.column),
    declaration.name,
    context.fields,
  );
  const comments = commentCells(members, context.fields);
  const items = members.map(({ line, key }, place): Item => {
    const [code = "", name] = [spelling.codes[place], key?.kind === "name" ? lastName(key.text) : ""];
    const beside = others.flatMap(({ read, values }): Cell[] => (read ? [[read, values[place] ?? ""]] : []));
    const cells: Cell[] = [
      [constantLabel, name],
      ["alias", spelling.aliases[place] ?? ""],
      ...(comments[place] ?? []),
      ...beside,
    ];
    return {
      at: { file, line },
      cells: [["code", code.includes("{}") || code.includes("${") ? "" : code], ...cells.filter(([, text]) => text)],
    };
  });

  const codes = valuesOf(items, "code");
  const isPlausible =
    found.names.includes(context.name ?? "") ||
    codes.some((code) => context.known.has(code)) ||
    looksLikeCodes(declaration, codes, spelling.column);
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

const codesOf = ({ items }: Table) => valuesOf(items, "code");

/** A declaration whose codes are all in another, as those of a function that parses them are, only repeats it. */
function withoutEchoes(tables: SourceTable[]): SourceTable[] {
  const sets = tables.map((table) => new Set(codesOf(table)));
  const isEcho = (own: Set<string>, place: number) =>
    sets.some((other, at) => (other.size > own.size || at < place) && own.isSubsetOf(other));
  return tables.filter((_, place) => !isEcho(sets[place] ?? new Set(), place));
}

/** The declarations to read: several, where each holds a part of the catalog's codes. */
function chosenOf(file: string, tables: SourceTable[], context: ReadContext): SourceTable[] {
  const parts = tables.filter((table) => mostly(codesOf(table), (code) => context.known.has(code), 0.49));
  const codes = parts.flatMap((table) => [...new Set(codesOf(table))]);
  const areParts = context.name === undefined && parts.length > 1 && new Set(codes).size === codes.length;
  return areParts ? parts : [chooseTable(file, tables, context)];
}

/** The declaration of codes in a source file. */
export function readSourceFile({ file, text }: TextFile, grammar: string, context: ReadContext): Promise<FoundTable> {
  return withSyntax(text, grammar, (root) => {
    const { declarations, scope } = declarationsIn(
      root,
      text,
      (key) => context.fields.of(key).length > 0 || isIdLabel(key),
    );
    const all = joinDeclarations(declarations).flatMap((found) => tableOfDeclaration(file, found, scope, context));
    const tables = context.name === undefined ? withoutEchoes(all) : all;
    const chosen = tables.length ? chosenOf(file, tables, context) : [];
    const [error] = root.hasError && !chosen.length ? descendantsOf(root, "ERROR") : [];
    const brokenAt = error ? error.startPosition.row + 1 : chosen.find((table) => table.brokenAt)?.brokenAt;
    if (brokenAt)
      throw new UserError(
        `${file}:${brokenAt} does not parse, so codes could be missed. Correct it, or give a --pattern.`,
        1,
      );
    if (!chosen.length) {
      const sought = "an enum, constants, match arms, an object, an array or a union";
      throw new UserError(`${file} declares no codes as ${sought}. Give a --pattern that matches each one.`, 1);
    }
    const nameOf = ({ names }: Table) => names.slice(0, 1);
    const [names, others] = [chosen.flatMap(nameOf), tables.filter((table) => !chosen.includes(table)).flatMap(nameOf)];
    return {
      table: { names: names.length > 1 ? [] : names, codeLabel: "code", items: chosen.flatMap(({ items }) => items) },
      from: `the declaration${names.length > 1 ? "s" : ""} ${some(names)}`,
      unread: chosen.flatMap(({ unread }) => unread),
      spans: chosen.flatMap(({ spans }) => spans),
      skipped: others.length ? [`Not read: ${some(others)}. --name reads one of them.`] : [],
    };
  });
}
