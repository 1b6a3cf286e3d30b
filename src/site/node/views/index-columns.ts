import { type Catalog, type Entry, factOf } from "../../../catalog/model.ts";
import { badgeWords, retryLabel } from "../../../wording/badges.ts";
import type { Translate } from "../../../wording/phrases.ts";
import { indexWords } from "../../../wording/table-words.ts";

export interface IndexColumn {
  /** The name of its filter in the address. */
  name: string;
  label: string;
  valuesOf(entry: Entry): (string | undefined)[];
  text(value: string): string;
}

/** The columns of a catalog's index after the code and the title, each with the values that it has, if any. */
export function indexColumns(catalog: Catalog, translate: Translate): (IndexColumn & { values: string[] })[] {
  const words = translate(indexWords);
  const groupTitles = new Map([
    ["retired", translate(badgeWords).retired],
    ...catalog.groups.map(({ id, title }) => [id, title] as const),
  ]);
  const columns: IndexColumn[] = [
    {
      name: "group",
      label: catalog.groupLabel,
      valuesOf: ({ retired, group }) => [retired ? "retired" : group],
      text: (value) => groupTitles.get(value) ?? value,
    },
    { name: "category", label: words.category, valuesOf: ({ category }) => [category], text: String },
    ...catalog.facts.map(({ id, label }) => ({
      name: id,
      label,
      valuesOf: (entry: Entry) => [factOf(entry, id)],
      text: String,
    })),
    {
      name: "status",
      label: words.status,
      valuesOf: ({ httpStatuses }) => httpStatuses.map(String),
      text: String,
    },
    {
      name: "retry",
      label: words.retry,
      valuesOf: ({ retryable }) => (retryable === undefined ? [] : [retryable ? "yes" : "no"]),
      text: (value) => retryLabel(value === "yes", translate),
    },
  ];
  const entries = [...catalog.entries.values()];
  return columns.map((column) => ({
    ...column,
    values: [...new Set(entries.flatMap(column.valuesOf))].filter((value) => value !== undefined),
  }));
}
