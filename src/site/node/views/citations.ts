import type { Catalog, Entry, Migration } from "../../../catalog/model.ts";
import type { Row } from "../../../catalog/schemas/migration.ts";
import { escapeMarkdown } from "../../../text/write-markdown.ts";
import { fateText, rowName } from "../../../wording/fates.ts";

/** The page fills in its own address, which is right wherever it is hosted. */
const link = (migration: Migration, name: string, anchor: string) =>
  `[${escapeMarkdown(`${migration.name}: ${name}`)}](<url>#${anchor})`;

/** Rows of the disposition map as Markdown, in each direction. */
export const cite = {
  row: (catalog: Catalog, migration: Migration, row: Row) =>
    `${link(migration, rowName(row), row.code)} → ${escapeMarkdown(fateText(catalog, row))}`,
  target(migration: Migration, code: string, sources: Entry["absorbs"]) {
    const names = sources.map(({ row, outcome }) => rowName(row) + (outcome.when ? ` when ${outcome.when}` : ""));
    return `${link(migration, `\`${code}\``, `onto-${code}`)} ← ${escapeMarkdown(names.join("; "))}`;
  },
};
