import { type Catalog, isBroken, type Project } from "../../catalog/model.ts";
import { type Diagnostic, problem } from "../../diagnostics/diagnostic.ts";
import { UserError } from "../../diagnostics/user-error.ts";
import { firstRows, howToRetire, readDeclared, undeclared } from "../../import/declared.ts";
import { namingFor } from "../../import/merge/catalog-file.ts";
import { factChanges, factsOf } from "../../import/merge/code-facts.ts";
import { entryFor } from "../../import/merge/merge.ts";
import type { Codes } from "../../import/read-codes.ts";
import { cellOf, constantLabel } from "../../import/table.ts";
import { some } from "../../text/counted.ts";

/** The facts that a program acts on, and so must never differ. `sync` brings the others over too. */
const heldEqual: Record<string, string> = { httpStatus: "status", retryable: "retry flag" };

const shown = (value: unknown) => (value === undefined ? "none" : [value].flat().join(" and "));

function* checkRows(catalog: Catalog, { rows, unread = [] }: Codes): Generator<Diagnostic> {
  const { firsts, repeats } = firstRows(rows);
  const naming = namingFor(catalog, []);
  for (const { at, code } of repeats) {
    const message = `${code} is declared twice: line ${firsts.get(code)?.at.line} has it too.`;
    yield problem(
      at,
      "declared-twice",
      message,
      `Give each its own value. If one is meant as a synonym, list its name under skip in ${catalog.origin.file}.`,
    );
  }
  for (const item of unread) {
    const message = `errdex cannot tell which code ${cellOf(item, constantLabel) || "this"} stands for.`;
    yield problem(
      item.at,
      "declared-unreadable",
      message,
      `State its value as the others do. If it is no code, list it under skip in ${catalog.origin.file}.`,
    );
  }
  for (const row of firsts.values()) {
    const entry = entryFor(catalog, row);
    if (!entry && !isBroken(catalog, row.code)) {
      yield problem(
        row.at,
        "undocumented",
        `${row.code} is declared, and has no page.`,
        "Run `errdex sync`, and write the page that it starts.",
      );
    }
    const changes = entry && !entry.retired ? factChanges(entry, factsOf(row, entry, "source", naming)) : [];
    for (const {
      path: [key = ""],
      from,
      to,
    } of changes.filter(({ path }) => heldEqual[path[0] ?? ""])) {
      const message = `The ${heldEqual[key]} of ${row.code} is ${shown(to)} here, and ${shown(from)} in ${entry?.origin.file}.`;
      yield problem(row.at, "declared-differs", message, "Run `errdex sync`, or correct this file.");
    }
  }
}

async function checkCatalog(root: string, catalog: Catalog): Promise<Diagnostic[]> {
  const results = await readDeclared(root, catalog);
  const read = results.flatMap(({ codes }) => (codes instanceof UserError ? [] : [codes]));
  const diagnostics = results.flatMap(({ codes }, place) => {
    if (!(codes instanceof UserError)) return [...checkRows(catalog, codes)];
    const fix = "If the codes have moved, correct this entry. Its keys are the options of `errdex import`.";
    return problem(catalog.origin.locate("declared", place), "declared-unreadable", codes.message, fix);
  });
  // A file that could not be read may declare any of them.
  const gone =
    read.length === results.length
      ? undeclared(
          catalog,
          read.flatMap(({ rows }) => rows),
        )
      : [];
  const files = some([...new Set(catalog.declared.map(({ file }) => file))]);
  const fix = `${howToRetire(catalog)} If another file declares it, import that file too.`;
  return [
    ...diagnostics,
    ...gone.map(({ code, origin }) =>
      problem({ file: origin.file, line: 1 }, "undeclared", `${code} is not declared in ${files}.`, fix),
    ),
  ];
}

/** The registry agrees with the files that declare its codes: `sync` would find nothing of weight to change. */
export async function checkDeclared({ root, catalogs }: Project): Promise<Diagnostic[]> {
  const diagnostics: Diagnostic[][] = [];
  for (const catalog of catalogs) diagnostics.push(await checkCatalog(root, catalog));
  return diagnostics.flat();
}
