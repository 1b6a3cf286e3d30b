import { UserError } from "../../diagnostics/user-error.ts";
import type { TextFile } from "../../store/read-text.ts";
import { some } from "../../text/counted.ts";
import { chooseTable, type FoundTable, mostly, type ReadContext, type Table, valuesOf } from "../table.ts";
import { type SourceTable, tableOfDeclaration } from "./declaration-table.ts";
import { declarationsIn } from "./declarations.ts";
import { descendantsOf, withSyntax } from "./grammars.ts";
import { joinDeclarations } from "./joins.ts";

const codesOf = ({ items }: Table) => valuesOf(items, "code");

/** A declaration whose codes are all in another, as those of a function that parses them are, only repeats it. */
function withoutEchoes(tables: SourceTable[]): SourceTable[] {
  const sets = tables.map((table) => new Set(codesOf(table)));
  const isEcho = (own: Set<string>, place: number) =>
    sets.some((other, at) => (other.size > own.size || at < place) && [...own].every((code) => other.has(code)));
  return tables.filter((_, place) => !isEcho(sets[place] ?? new Set(), place));
}

/** The declarations to read: several, where each holds a part of the catalog's codes. */
function chosenOf(file: string, tables: SourceTable[], context: ReadContext): SourceTable[] {
  const parts = tables.filter((table) => mostly(codesOf(table), (code) => context.known.has(code), 0.49));
  const codes = parts.flatMap((table) => [...new Set(codesOf(table))]);
  const areParts = context.name === undefined && parts.length > 1 && new Set(codes).size === codes.length;
  // With no catalog to tell, ErrorCode is likelier than the ErrorSeverity beside it.
  const called = tables.filter(({ names: [name = ""] }) => /^(.*err(or)?_?)?codes?$/i.test(name));
  const isOnlyLead = called.length && !context.known.size && context.name === undefined;
  return areParts ? parts : [chooseTable(file, isOnlyLead ? called : tables, context)];
}

/** The declaration of codes in a source file. */
export function readSourceFile({ file, text }: TextFile, grammar: string, context: ReadContext): Promise<FoundTable> {
  return withSyntax(text, grammar, (root) => {
    const { declarations, scope } = declarationsIn(root, text, context);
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
      const fix = "Give a --pattern that matches each one or, if its error classes are the codes, --name exceptions.";
      throw new UserError(`${file} declares no codes as ${sought}. ${fix}`, 1);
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
