import { type Catalog, type Entry, registered } from "../catalog/model.ts";
import type { Declared } from "../catalog/schemas/catalog.ts";
import type { Location } from "../diagnostics/diagnostic.ts";
import { UserError } from "../diagnostics/user-error.ts";
import type { CodeRow } from "./code-rows.ts";
import { entryFor } from "./merge/merge.ts";
import { type Codes, readCodes } from "./read-codes.ts";

/** What each file that a catalog lists under `declared` says. One that cannot be read gives its error. */
export async function readDeclared(root: string, catalog: Catalog) {
  const results: { input: Declared; codes: Codes | UserError }[] = [];
  for (const input of catalog.declared) {
    const codes = await readCodes(root, input, catalog).catch((error) => {
      if (error instanceof UserError) return error;
      throw error;
    });
    results.push({ input, codes });
  }
  return results;
}

/** Every row of the declared files that can be read. */
export async function declaredRows(root: string, catalog: Catalog): Promise<CodeRow[]> {
  return (await readDeclared(root, catalog)).flatMap(({ codes }) => (codes instanceof UserError ? [] : codes.rows));
}

/** Each code's first row, and the rows that repeat one. */
export function firstRows(rows: CodeRow[]): { firsts: Map<string, CodeRow>; repeats: CodeRow[] } {
  const firsts = new Map<string, CodeRow>();
  const repeats = rows.filter((row) => firsts.set(row.code, firsts.get(row.code) ?? row).get(row.code) !== row);
  return { firsts, repeats };
}

/** The live codes that none of the rows declares. */
export function undeclared(catalog: Catalog, rows: CodeRow[]): Entry[] {
  const held = new Set(rows.map((row) => entryFor(catalog, row)));
  return registered(catalog).filter((entry) => !held.has(entry));
}

export const howToRetire = ({ id }: Catalog) =>
  `If it is gone, delete its two files and, if it was published, give it a row in registry/${id}/migrations/.`;

/** Where each of a catalog's codes is first declared. */
export async function declarationsOf(root: string, catalog: Catalog): Promise<Map<Entry, Location>> {
  const places = new Map<Entry, Location>();
  for (const row of await declaredRows(root, catalog)) {
    const entry = entryFor(catalog, row);
    if (entry && !places.has(entry)) places.set(entry, row.at);
  }
  return places;
}
