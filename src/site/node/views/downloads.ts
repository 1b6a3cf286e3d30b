import type { Catalog, Migration } from "../../../catalog/model.ts";
import { targetOf } from "../../../catalog/outcomes.ts";
import { migrationRoute } from "../../../catalog/routes.ts";
import { pageUrl, type UrlStyle } from "../../../catalog/urls.ts";
import { outcomesCsv } from "../../browser/map/outcomes-csv.ts";

function rowsOf(catalog: Catalog, migration: Migration, urls: UrlStyle) {
  const url = pageUrl(urls, migrationRoute(catalog, migration));
  return migration.rows.map(({ symptoms: _, outcomes, ...row }) => ({
    ...row,
    url: `${url}#${encodeURIComponent(row.code)}`,
    outcomes: outcomes.map((outcome) => {
      const { httpStatus, retryable } = targetOf(catalog, outcome) ?? {};
      return { ...outcome, shape: undefined, httpStatus, retryable };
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

export const migrationCsv = (catalog: Catalog, migration: Migration, urls: UrlStyle) =>
  outcomesCsv(rowsOf(catalog, migration, urls));
