import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseDocument } from "yaml";
import type { Catalog, Entry } from "../../catalog/model.ts";
import { reservedAtTop } from "../../catalog/routes.ts";
import { id as idSchema } from "../../catalog/schemas/fields.ts";
import { reporters } from "../../diagnostics/reporters.ts";
import { UserError } from "../../diagnostics/user-error.ts";
import { factsOf, withGroupIds } from "../../import/cells.ts";
import { inferPattern } from "../../import/infer-pattern.ts";
import { pageOf } from "../../import/page-text.ts";
import { refusalsOf } from "../../import/refusals.ts";
import { readTable, type TableRow } from "../../import/table.ts";
import { pageText, yamlText } from "../../store/file-text.ts";
import { catalogFile, codeFile, pageFile } from "../../store/layout.ts";
import { listFiles } from "../../store/list-files.ts";
import { readText } from "../../store/read-text.ts";
import { readableProject } from "../../store/readable-project.ts";
import { writeFiles } from "../../store/write-files.ts";
import { counted } from "../../text/counted.ts";
import { limits } from "../../text/limits.ts";
import { printable } from "../../text/printable.ts";
import type { RootOption } from "../root.ts";

interface Options extends RootOption {
  catalog: string;
  map?: string[];
  prefix?: string;
}

const textAt = (root: string, file: string) => readFileSync(join(root, file), "utf8");

/** A new catalog.yaml, or the present one with the table's new groups and all of its comments. */
function catalogText(root: string, id: string, catalog: Catalog | undefined, rows: TableRow[]): string {
  const known = new Set(catalog?.groups.map((group) => group.id));
  const names = new Set(rows.flatMap((row) => row.group || []));
  const groups = [...names].filter((name) => !known.has(name)).map((name) => ({ id: name, title: name }));
  if (!catalog) {
    const pattern = inferPattern(rows.map(({ code }) => code));
    return yamlText({
      format: 1,
      name: id.replace(/^./, (first) => first.toUpperCase()),
      pattern,
      ...(groups.length && { groups }),
    });
  }
  if (!groups.length) return textAt(root, catalog.origin.file);
  const document = parseDocument(textAt(root, catalog.origin.file));
  if (!catalog.groups.length) document.set("groups", document.createNode([]));
  for (const group of groups) document.addIn(["groups"], group);
  return document.toString({ lineWidth: 0 });
}

/** The table's facts over the file's own. Keys that the table has no value for, and comments, stay. */
function factsText(root: string, row: TableRow, entry: Entry | undefined): string {
  if (!entry) return yamlText(factsOf(row));
  const facts = Object.entries({ ...factsOf(row), ...(!row.title && { title: undefined }) });
  const changed = facts.filter(([key, value]) => value !== undefined && value !== entry[key as keyof Entry]);
  if (!changed.length) return textAt(root, entry.origin.file);
  const document = parseDocument(textAt(root, entry.origin.file));
  document.set("code", document.createNode(entry.code));
  for (const [key, value] of changed) document.set(key, document.createNode(value));
  return document.toString({ lineWidth: 0 });
}

function readRows(file: string, { map = [], prefix = "" }: Options) {
  const source = readText(".", file, limits.importBytes);
  if ("rule" in source)
    throw new UserError(`${file}: ${source.message} ${source.fix}`, source.rule === "unreadable" ? 2 : 1);
  const { rows, unused } = readTable(source, map);
  if (!rows.length) throw new UserError(`${file} has no rows below its header, so nothing was imported.`, 1);
  if (rows.length > limits.codes)
    throw new UserError(`${file} has ${rows.length} rows; the limit is ${limits.codes}. Split it.`, 1);
  return { rows: rows.map((row) => ({ ...row, code: row.code && prefix + row.code })), unused };
}

export function run(file: string, options: Options): number {
  const { catalog: id } = options;
  if (!idSchema.safeParse(id).success || reservedAtTop.includes(id)) {
    throw new UserError(
      `"${id}" cannot be a catalog's id. Use lower-case letters, digits and hyphens, such as my-app.`,
    );
  }
  const root = resolve(options.root ?? ".");
  const catalog = listFiles(root, `registry/${id}`).length ? readableProject(root, id).catalogs[0] : undefined;
  const { rows: typed, unused } = readRows(file, options);
  const rows = withGroupIds(typed, catalog);
  const refusals = refusalsOf(file, rows, catalog);
  if (refusals.length) throw new UserError(`${reporters.text(refusals)} Nothing was written.`, 1);

  const files = new Map<string, string>();
  const put = (name: string, text: string, present: string | undefined) => text !== present && files.set(name, text);
  put(
    catalog?.origin.file ?? catalogFile(id),
    catalogText(root, id, catalog, rows),
    catalog && textAt(root, catalog.origin.file),
  );
  const totals = { added: 0, updated: 0, drafts: 0, kept: 0, retired: 0 };
  for (const row of rows) {
    const entry = catalog?.entries.get(row.code);
    if (entry?.retired) {
      totals.retired++;
      continue;
    }
    if (
      put(
        entry?.origin.file ?? codeFile(id, row.code),
        factsText(root, row, entry),
        entry && textAt(root, entry.origin.file),
      )
    )
      totals[entry ? "updated" : "added"]++;
    const [page, text] = [entry?.page?.file ?? pageFile(id, row.code), pageOf(row)];
    // Only a draft that nobody has touched is filled in.
    if (existsSync(join(root, page)) && entry?.page?.text !== pageText([]))
      totals.kept += Number(entry?.page?.text !== text);
    else {
      put(page, text, entry?.page?.text);
      totals.drafts += Number(!(row.why && row.suggestion && row.example));
    }
  }
  writeFiles(
    root,
    [...files].map(([name, text]) => [name, () => text]),
  );

  const report = [
    `Read ${counted(rows.length, "row")} into ${id}: ${totals.added} added, ${totals.updated} updated.`,
    totals.kept && `Kept ${counted(totals.kept, "page")} whose prose differs from the table's.`,
    totals.retired && `Skipped ${counted(totals.retired, "retired code")}.`,
    totals.drafts &&
      `${counted(totals.drafts, "page is a draft", "pages are drafts")}: \`errdex dev\` shows drafts, and \`errdex build\` refuses them.`,
    unused.length && `Columns not read: ${unused.join(", ")}. Use --map to read one.`,
    "Next, `errdex check` lists anything that stands between these pages and a site.",
  ];
  console.log(printable(report.filter(Boolean).join("\n")));
  return 0;
}
