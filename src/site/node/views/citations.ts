import type { Catalog, Migration } from "../../../catalog/model.ts";
import type { Source } from "../../../catalog/outcomes.ts";
import type { Row } from "../../../catalog/schemas/migration.ts";
import { escapeMarkdown } from "../../../text/write-markdown.ts";
import { fateText, rowName, sourceText } from "../../../wording/fates.ts";
import type { Translate } from "../../../wording/phrases.ts";

/** The page fills in its own address, which is right wherever it is hosted. */
const link = (migration: Migration, name: string, anchor: string) =>
  `[${escapeMarkdown(`${migration.name}: ${name}`)}](<url>#${encodeURIComponent(anchor).replace(/[()]/g, "\\$&")})`;

/** Rows of the disposition map as Markdown, in each direction. */
export const citations = (translate: Translate) => ({
  row: (catalog: Catalog, migration: Migration, row: Row) =>
    `${link(migration, rowName(row), row.code)} → ${escapeMarkdown(fateText(catalog, row, translate))}`,
  target: (migration: Migration, code: string, sources: Source[]) =>
    `${link(migration, `\`${code}\``, `onto-${code}`)} ← ${escapeMarkdown(sources.map((source) => sourceText(source, translate)).join("; "))}`,
});
