import { type Catalog, type Entry, guidesOf, type Migration, type Project } from "./model.ts";
import type { Page } from "./page.ts";
import { codeRoute, migrationRoute, topFiles } from "./routes.ts";

export type SiteFile =
  | { kind: keyof typeof topFiles }
  | { kind: "codes"; catalog: Catalog }
  | { kind: "code"; catalog: Catalog; entry: Entry }
  | { kind: "guide"; page: Page }
  | { kind: "csv" | "json"; catalog: Catalog; migration: Migration };

export const codesFile = (catalog: { id: string }) => `${catalog.id}/codes.json`;

/** Every file of the site that is not a page, by path. The link check and the build both read this list. */
export function siteFilesOf({ catalogs }: Project): Map<string, SiteFile> {
  const kinds = Object.keys(topFiles) as (keyof typeof topFiles)[];
  const files = new Map<string, SiteFile>(kinds.map((kind) => [topFiles[kind], { kind }]));
  for (const catalog of catalogs) {
    files.set(codesFile(catalog), { kind: "codes", catalog });
    for (const entry of catalog.entries.values()) {
      files.set(`${codeRoute(catalog, entry.code)}.md`, { kind: "code", catalog, entry });
    }
    for (const [name, page] of guidesOf(catalog)) files.set(`${catalog.id}/${name}.md`, { kind: "guide", page });
    for (const migration of catalog.migrations) {
      for (const kind of ["csv", "json"] as const) {
        files.set(`${migrationRoute(catalog, migration)}.${kind}`, { kind, catalog, migration });
      }
    }
  }
  return files;
}
