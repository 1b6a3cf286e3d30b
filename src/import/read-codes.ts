import { statSync } from "node:fs";
import { extname, join, resolve } from "node:path";
import type { Catalog } from "../catalog/model.ts";
import type { Declared } from "../catalog/schemas/catalog.ts";
import { UserError } from "../diagnostics/user-error.ts";
import { listFiles } from "../store/list-files.ts";
import { readText, type TextFile } from "../store/read-text.ts";
import { some } from "../text/counted.ts";
import { limits } from "../text/limits.ts";
import { TooDeepError } from "../text/parse-markdown.ts";
import { statusNamed } from "./cell-values.ts";
import { type CodeRow, rowOf } from "./code-rows.ts";
import { readTree } from "./data/collections.ts";
import { readCsv } from "./data/csv.ts";
import { jsonTree, yamlTree } from "./data/tree.ts";
import { type FieldMap, fieldsFor } from "./field-map.ts";
import { readCodePage } from "./markdown/code-page.ts";
import { readDocument, underHeading } from "./markdown/document.ts";
import { readFolder } from "./markdown/folder.ts";
import { withOneItemPerCode } from "./markdown/repeats.ts";
import { readByPattern } from "./pattern.ts";
import { grammarFor } from "./source/grammars.ts";
import { readSourceFile } from "./source/source-file.ts";
import { cellOf, constantLabel, type FoundTable, labelsOf, type ReadContext } from "./table.ts";
import { type Use, usesOf } from "./uses.ts";

/** Docs and source are prose, of which nothing may be lost; a table's columns are read only where they are known. */
export type InputKind = "docs" | "source" | "table";

export interface Codes extends Omit<FoundTable, "table"> {
  kind: InputKind;
  rows: CodeRow[];
  /** The declaration that they came from. */
  name: string | undefined;
  /** Where each column, heading or label went. */
  uses: Map<string, Use[]>;
}

const unsupported =
  /^(xlsx?|xlsm|ods|numbers|docx?|odt|pdf|zip|gz|html?|xml|toml|rst|adoc|proto|kt|swift|dart|scala|exs?|properties|ini)$/;

function textOfFile(root: string, file: string, ending = ""): TextFile {
  const source = readText(root, file, grammarFor(ending) ? limits.sourceBytes : limits.importBytes);
  if ("rule" in source)
    throw new UserError(`${file}: ${source.message} ${source.fix}`, source.rule === "unreadable" ? 2 : 1);
  if (source.text.includes("\0"))
    throw new UserError(`${file} is not text. If it is UTF-16, save it with a BOM, or as UTF-8.`, 1);
  return source;
}

const isFolder = (root: string, file: string) =>
  statSync(resolve(root, file), { throwIfNoEntry: false })?.isDirectory();

async function read(root: string, { file, pattern }: Declared, context: ReadContext): Promise<[InputKind, FoundTable]> {
  if (isFolder(root, file)) {
    const paths = listFiles(resolve(root, file), "").filter((path) => !path.includes("node_modules/"));
    return ["docs", readFolder(resolve(root, file), paths, (path) => textOfFile(root, join(file, path)), context)];
  }
  const ending = extname(file).slice(1).toLowerCase();
  if (unsupported.test(ending) && !pattern) {
    const fix = /^(xls|ods|numbers)/.test(ending)
      ? "Save it as CSV"
      : "If it is text, give a --pattern that matches each code";
    throw new UserError(
      `${file}: .${ending} is an unsupported format. ${fix}. errdex reads Markdown, MDX, CSV, JSON, YAML and source code.`,
      1,
    );
  }
  const source = textOfFile(root, file, ending);
  const grammar = grammarFor(ending);
  if (pattern) return ["source", readByPattern(source, pattern)];
  if (grammar) return ["source", await readSourceFile(source, grammar, context)];
  if (/^(mdx?|markdown|mdoc)$/.test(ending))
    return ["docs", readCodePage(underHeading(readDocument(source, context.fields), context.name), context)];
  if (/^ya?ml$/.test(ending)) return ["table", readTree(file, yamlTree(source), context)];
  const isJson = /^jsonc?$/.test(ending) || (!/^[ct]sv$/.test(ending) && /^\s*[[{]/.test(source.text));
  return ["table", isJson ? readTree(file, jsonTree(source), context) : readCsv(source, context)];
}

function assertMapped(file: string, fields: FieldMap, labels: string[]): void {
  for (const [field, columns] of fields.mapped) {
    if (
      field === "code" ||
      !columns.length ||
      columns.some((column) => labels.some((label) => fields.sameLabel(label, column)))
    )
      continue;
    const found = some(
      labels.map((label) => `"${label.slice(0, 40)}"`),
      20,
    );
    throw new UserError(
      `${file} has no column for ${field}. Its columns: ${found}. Name the right one with --map "${field}=<column>".`,
      1,
    );
  }
}

const isSuccess = (name = "") =>
  /^((err(or)?_?)?(code_?)?(ok|none|success|no_?err(or)?)(_?code)?|\w*unspecified)$/i.test(name);

/** A file or a folder in, rows out. `import`, `sync` and the check all read through here. */
export async function readCodes(root: string, input: Declared, catalog: Catalog | undefined): Promise<Codes> {
  const { file, name, prefix = "", skip = [] } = input;
  const fields = fieldsFor(input.map);
  const names = catalog ? [...catalog.entries.keys(), ...catalog.aliased.keys()] : [];
  const known = new Set(names.filter((code) => code.startsWith(prefix)).map((code) => code.slice(prefix.length)));
  const context = { fields, name, known, aliases: catalog?.aliased ?? new Set<string>() };
  const [kind, { table: found, ...reading }] = await read(root, input, context).catch((error) => {
    if (!(error instanceof TooDeepError || error instanceof RangeError)) throw error;
    throw new UserError(`${file} nests too deeply to be read. Flatten it.`, 1);
  });
  const { table, repeated } = kind === "docs" ? withOneItemPerCode(found, fields) : { table: found, repeated: [] };
  if (!table.items.length) {
    const fix =
      "Give each code a heading or a file of its own, or a row in a table with a column called Code; --map code=<column> names another, and --map code=anchor takes each heading's {#id}.";
    throw new UserError(
      `${file} holds ${isFolder(root, file) ? "no Markdown" : "nothing"} that looks like error codes, so nothing was imported. ${fix}`,
      1,
    );
  }
  if (table.items.length > limits.codes)
    throw new UserError(`${file} has ${table.items.length} rows; the limit is ${limits.codes}. Split it.`, 1);
  assertMapped(file, fields, labelsOf(table.items));

  const uses = usesOf(table, fields, kind === "docs");
  const all = table.items
    .map((item) => rowOf(item, uses, fields, kind === "docs"))
    .map((row) => ({ ...row, code: row.code && prefix + row.code }));
  const meansSuccess = ({ code, constant, title = "" }: CodeRow) =>
    !known.has(code) &&
    (kind === "source"
      ? isSuccess(constant ?? code)
      : kind === "docs" &&
        (code === "0" ? isSuccess(constant) : /^2\d\d$/.test(code) && statusNamed(title) === Number(code)));
  const isSkipped = (row: CodeRow) => skip.includes(row.code) || skip.includes(row.constant ?? "") || meansSuccess(row);
  const left = all.filter(isSkipped).map(({ code }) => code);
  return {
    ...reading,
    kind,
    uses,
    name: table.names[0],
    rows: all.filter((row) => !isSkipped(row)),
    unread: reading.unread?.filter(
      (item) => !skip.includes(cellOf(item, constantLabel)) && !isSuccess(cellOf(item, constantLabel)),
    ),
    skipped: [
      ...reading.skipped,
      left.length ? `Left out, as no error codes: ${left.join(", ")}.` : "",
      repeated.length ? `Joined, as each is listed more than once: ${some(repeated)}.` : "",
    ].filter(Boolean),
  };
}
