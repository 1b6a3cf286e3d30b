import { nameWords } from "../../text/words.ts";
import { isStatus, isStatusColumn, statusNamed } from "../cell-values.ts";
import type { FieldMap } from "../field-map.ts";
import { cellsOfText } from "../markdown/body.ts";
import { withoutLayout } from "../markdown/layout-markup.ts";
import { isTelling, shapeOf } from "../shapes.ts";
import { type Cell, headingLabel, mostly } from "../table.ts";
import { commentMarkdown } from "./comments.ts";
import { type Literal, lastName, resolved, type Scope } from "./literals.ts";
import type { Member } from "./members.ts";

/** The literals that stand in the same place in each member of a declaration. */
export interface Column {
  label: string;
  kind: Literal["kind"];
  /** By member; empty where a member has none. */
  values: string[];
}

/** `http.StatusNotFound` and `HTTP_404_NOT_FOUND` are numbers. Without the word "http", a status may be gRPC's. */
function withStatusNumber(literal: Literal): Literal {
  if (literal.kind !== "name" || !(/http|StatusCode::/i.test(literal.text) || /http/i.test(literal.label ?? "")))
    return literal;
  const name = lastName(literal.text);
  const status = /\d{3}/.exec(name)?.[0] ?? statusNamed(name.replace(/^(Status|SC_|HTTP_)/, ""));
  return status ? { kind: "number", text: String(status), label: literal.label ?? "status" } : literal;
}

/** Bare names are statuses where all of them could be, and one is BAD_REQUEST or the like, which gRPC lacks. */
function asStatuses(column: Column): Column {
  const statuses = column.kind === "name" ? column.values.map((name) => name && statusNamed(lastName(name))) : [];
  const areStatuses = !statuses.includes(undefined) && statuses.some((status) => status && status !== 404);
  return areStatuses && !/code$/i.test(column.label)
    ? { label: "status", kind: "number", values: statuses.map(String) }
    : column;
}

export function columnsOf(members: Member[], scope: Scope): Column[] {
  const columns = new Map<string, Column>();
  for (const [place, { literals }] of members.entries()) {
    const seen = new Map<string, number>();
    for (const { kind, text, label = "" } of literals.map((literal) => withStatusNumber(resolved(literal, scope)))) {
      const turn = seen.get(`${label} ${kind}`) ?? 0;
      seen.set(`${label} ${kind}`, turn + 1);
      const column = columns.get(`${label} ${kind} ${turn}`) ?? { label, kind, values: members.map(() => "") };
      columns.set(`${label} ${kind} ${turn}`, column);
      column.values[place] = text;
    }
  }
  return [...columns.values()].map(asStatuses);
}

export const holdsStatuses = ({ kind, values }: Column) =>
  kind === "number" && values.every((value) => !value || isStatus(value)) && isStatusColumn(values.filter(Boolean));

/** "ERROR_MESSAGES", "statusOf" and "is_retryable" each name a field with one of their words. */
function fieldLabel(label: string, fields: FieldMap): string | undefined {
  const words = nameWords(label);
  const parts = [label, ...words.slice(1).map((word, place) => `${words[place]} ${word}`), ...words.toReversed()];
  return parts.find((part) =>
    fields.of(part).some((field) => field !== "code" && (field !== "title" || /title/i.test(part))),
  );
}

/** The label that each column goes by, given what it holds. A column with none is not read. */
export function labelColumns(
  columns: Column[],
  declaration: string,
  fields: FieldMap,
): (Column & { read: string | undefined })[] {
  const isSentences = ({ kind, label, values }: Column) =>
    kind === "string" && !fieldLabel(label, fields) && mostly(values.filter(Boolean), (value) => /\s/.test(value));
  // Of two sentences with no label, the second explains the first, unless it has places for values.
  const isTemplate = mostly(columns.filter(isSentences)[1]?.values ?? [], (value) => /\{\w*\}|%[sdv]/.test(value), 0.3);
  const sentences = isTemplate ? ["title", "message"] : [fieldLabel(declaration, fields) ?? "message", "description"];
  return columns.map((column) => {
    const { kind, label, values } = column;
    const given = values.filter(Boolean);
    const read = () => {
      const named = fieldLabel(label, fields);
      const isCalledStatus = named && fields.of(named).includes("status");
      if (fields.of(label).some((field) => fields.mapped.has(field))) return label;
      if (
        isCalledStatus ? kind === "number" && given.every((value) => isStatus(value)) : !named && holdsStatuses(column)
      )
        return "status";
      if (isCalledStatus || kind === "computed") return undefined;
      if (kind === "name")
        return named && fields.of(named).some((field) => field === "group" || field === "fact") ? named : undefined;
      if (kind !== "string" && !/^(retry|deprecated|fact|since|alias)$/.test(fields.of(named ?? "")[0] ?? ""))
        return undefined;
      return isSentences(column) ? sentences.shift() : named;
    };
    return { ...column, values: kind === "name" ? values.map(lastName) : values, read: read() };
  });
}

/** Each member's doc comment, and its group. A plain comment above only a few members is a heading for those after it. */
export function commentCells(members: Member[], fields: FieldMap): Cell[][] {
  const areOwn = mostly(members, ({ comment }) => comment, 0.6);
  let group: Cell[] = [];
  return members.map(({ comment, key }) => {
    const name = key?.text ?? "";
    const heading = comment?.text.replace(/^[\s=*#─-]+|[\s=*#─.:-]+$/g, "") ?? "";
    const isHeading =
      comment && !comment.isOwn && !areOwn && !(name && heading.startsWith(name)) && /^.{1,60}$/.test(heading);
    if (isHeading) group = [[headingLabel, heading]];
    const markdown = comment && !isHeading ? commentMarkdown(comment.text, name) : "";
    if (isTelling(shapeOf(markdown))) return [[isStatus(markdown) ? "status" : "alias", markdown], ...group];
    // Most are one plain sentence, which needs no parser.
    const said: Cell[] = /[:\n<]/.test(markdown) ? cellsOfText(withoutLayout(markdown), fields) : [["text", markdown]];
    return [
      ...said.map(([label, text]): Cell => [label === "text" ? "comment" : label, text]).filter(([, text]) => text),
      ...group,
    ];
  });
}
