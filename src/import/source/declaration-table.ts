import { groupBy } from "../../text/group-by.ts";
import { fold } from "../../text/spelling.ts";
import { isStatusColumn } from "../cell-values.ts";
import { commonShape, isTelling, shapeOf, speaksOfErrors } from "../shapes.ts";
import {
  type Cell,
  cellOf,
  constantLabel,
  type Item,
  mostly,
  type ReadContext,
  type Table,
  valuesOf,
} from "../table.ts";
import { descendantsOf } from "./grammars.ts";
import { lastName, type Scope } from "./literals.ts";
import { type Column, columnsOf, commentCells, labelColumns } from "./member-cells.ts";
import type { Declaration, Member } from "./members.ts";
import { bestSpelling } from "./spellings.ts";

export interface SourceTable extends Table {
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
  // One code may be another plus one, so a number is a part only if it is named as one.
  const partsIn = ({ literals }: Member) =>
    literals.flatMap(({ kind, text, base = "" }) =>
      kind === "name" && literals.length > 1 ? text : kind === "string" || /base|offset|start/i.test(base) ? base : [],
    );
  const parts = new Set(members.flatMap(partsIn));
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

/** A few members that are made from another, as `FAMILY.create("x")` is, get their codes only as the program runs. */
function computedNames(members: Member[], known: ReadonlySet<string>): Set<string | undefined> {
  const names = new Set(members.map(({ key }) => key?.text));
  const made = members.filter(({ madeFrom }) => madeFrom && names.has(madeFrom));
  // Only the catalog can tell whether what they are made from is a code too.
  const computed = made.flatMap(({ key, madeFrom }) => (known.size ? [key?.text, madeFrom] : key?.text));
  return new Set(made.length * 2 < members.length ? computed : []);
}

/** Whether names that the catalog does not know could be codes. `column` is where they were, if they are no keys. */
function looksLikeCodes({ kind, name, members }: Declaration, codes: string[], column: Column | undefined): boolean {
  if (!mostly(codes, shapeOf, 0.7)) return false;
  if (kind === "enum" || kind === "exceptions") return kind === "enum";
  // A match over the members of something else, or over HTTP statuses, only handles them.
  const isHandler = kind === "arms" && (isStatusColumn(codes) || (!column && members[0]?.key?.kind === "name"));
  if (codes.length < 2 || isHandler) return false;
  if (kind === "makers" || speaksOfErrors(name)) return true;
  return isTelling(commonShape(codes)) && (kind !== "constants" || column?.kind === "string");
}

/** A declaration as a table, if it could be one of codes. */
export function tableOfDeclaration(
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
  const computed = computedNames(members, context.known);
  const items = members.map(({ line, key }, place): Item => {
    const [code = "", name] = [spelling.codes[place], key?.kind === "name" ? lastName(key.text) : ""];
    const beside = others.flatMap(({ read, values }): Cell[] => (read ? [[read, values[place] ?? ""]] : []));
    const cells: Cell[] = [
      [constantLabel, name],
      ["alias", spelling.aliases[place] ?? ""],
      ...(comments[place] ?? []),
      ...beside,
    ];
    const isComputed = /\{|%[sv]/.test(code) || computed.has(name);
    const sure = isComputed ? ([code, name].find((each) => context.known.has(each)) ?? "") : code;
    return { at: { file, line }, cells: [["code", sure], ...cells.filter(([, text]) => text)] };
  });

  const codes = valuesOf(items, "code");
  const isPlausible =
    found.names.includes(context.name ?? "") ||
    codes.some((code) => context.known.has(code)) ||
    looksLikeCodes(declaration, codes, spelling.column);
  const brokenAt = node.hasError ? (descendantsOf(node, "ERROR")[0] ?? node).startPosition.row + 1 : undefined;
  // A type of errors, unlike one of codes, may give several of its members one code by a match.
  const mayShare = !/code/i.test(found.name) && found.names.slice(1).includes(spelling.column?.label ?? "");
  const byCode = groupBy(items, (item) => cellOf(item, "code"));
  const read = items.filter(
    (item) => cellOf(item, "code") && (!mayShare || byCode.get(cellOf(item, "code"))?.[0] === item),
  );
  const [unread = [], spans] = [byCode.get(""), members.flatMap(({ spans }) => spans)];
  return isPlausible ? [{ names: found.names, codeLabel: "code", items: read, unread, spans, brokenAt }] : [];
}
