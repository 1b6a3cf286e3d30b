import { stringify } from "csv-stringify/sync";
import type { Catalog, Migration } from "../../../catalog/model.ts";
import { migrationRoute } from "../../../catalog/routes.ts";
import { pageUrl, type UrlStyle } from "../../../catalog/urls.ts";

function rowsOf(catalog: Catalog, migration: Migration, urls: UrlStyle) {
  const url = pageUrl(urls, migrationRoute(catalog, migration));
  return migration.rows.map(({ symptoms: _, outcomes, ...row }) => ({
    ...row,
    url: `${url}#${row.code}`,
    outcomes: outcomes.map(({ shape: _, ...outcome }) => {
      const { httpStatus, retryable } = catalog.entries.get(outcome.target ?? "") ?? {};
      return { ...outcome, httpStatus, retryable };
    }),
  }));
}

export function migrationJson(catalog: Catalog, migration: Migration, urls: UrlStyle): string {
  const { name, title, from, to, source, adds, questions } = migration;
  return JSON.stringify(
    { name, title, from, to, source, adds, rows: rowsOf(catalog, migration, urls), questions },
    null,
    2,
  );
}

/** One line per outcome, so that a code with several is never flattened. */
export function migrationCsv(catalog: Catalog, migration: Migration, urls: UrlStyle): string {
  const records = rowsOf(catalog, migration, urls).flatMap(({ outcomes, ...row }) =>
    outcomes.map((outcome) => ({ ...row, ...outcome, type: row.unnamed ? "unnamed" : row.vendor ? "vendor" : "code" })),
  );
  const columns =
    "code type title group kind target httpStatus retryable details optionalDetails value when leaning note url";
  return stringify(records, {
    header: true,
    columns: columns.split(" "),
    bom: true,
    escape_formulas: true,
    cast: { boolean: String },
  });
}
