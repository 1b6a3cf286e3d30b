import type { Catalog, Project } from "../catalog/model.ts";
import { UserError } from "../diagnostics/user-error.ts";
import type { CodeRow } from "./code-rows.ts";
import { readDeclared, undeclared } from "./declared.ts";
import { assertMergeable } from "./import-codes.ts";
import { type Merged, mergeCodes } from "./merge/merge.ts";

export interface Synced extends Merged {
  catalog: Catalog;
  /** Live codes that are no longer declared. Nothing is deleted. */
  gone: string[];
}

/** Where two files declare a code, what the first says counts, and the second may add to it. */
function asOneRow(rows: CodeRow[]): CodeRow[] {
  const byCode = new Map<string, CodeRow>();
  for (const row of rows) {
    const stated = Object.entries(byCode.get(row.code) ?? {}).filter(
      ([, value]) => value !== undefined && value !== "",
    );
    byCode.set(row.code, { ...row, ...Object.fromEntries(stated) });
  }
  return [...byCode.values()];
}

/** Brings each catalog up to date with the files that it lists under `declared`. */
export async function sync({ root, catalogs }: Project): Promise<Synced[]> {
  const read: { catalog: Catalog; rows: CodeRow[] }[] = [];
  for (const catalog of catalogs.filter(({ declared }) => declared.length)) {
    const rows = (await readDeclared(root, catalog)).flatMap(({ codes }) => {
      if (codes instanceof UserError) throw codes;
      return codes.rows;
    });
    assertMergeable(asOneRow(rows));
    read.push({ catalog, rows: asOneRow(rows) });
  }
  if (!read.length) {
    throw new UserError(
      "No catalog lists a file under `declared`. Import the file that declares the codes: errdex import src/errors.ts --catalog <id>",
      1,
    );
  }
  const results: Synced[] = [];
  for (const { catalog, rows } of read) {
    const merged = await mergeCodes(
      root,
      catalog.id,
      catalog,
      { rows, kind: "source" },
      { listsGaps: false, alias: undefined, declared: undefined },
    );
    results.push({ ...merged, catalog, gone: undeclared(catalog, rows).map(({ code }) => code) });
  }
  return results;
}
