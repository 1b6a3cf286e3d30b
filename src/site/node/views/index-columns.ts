import { type Catalog, type Entry, factOf } from "../../../catalog/model.ts";
import { retryLabel } from "../../../wording/labels.ts";
import { indexWords } from "../../../wording/table-words.ts";

export interface IndexColumn {
  /** The name of its filter in the address. */
  name: string;
  label: string;
  valuesOf(entry: Entry): (string | undefined)[];
  text(value: string): string;
}

/** The columns of a catalog's index after the code and the title, each with the values that it has, if any. */
export function indexColumns(catalog: Catalog): (IndexColumn & { values: string[] })[] {
  const groupTitles = new Map([
    ["retired", indexWords.retired],
    ...catalog.groups.map(({ id, title }) => [id, title] as const),
  ]);
  const columns: IndexColumn[] = [
    {
      name: "group",
      label: catalog.groupLabel,
      valuesOf: ({ retired, group }) => [retired ? "retired" : group],
      text: (value) => groupTitles.get(value) ?? value,
    },
    { name: "category", label: indexWords.category, valuesOf: ({ category }) => [category], text: String },
    ...catalog.facts.map(({ id, label }) => ({
      name: id,
      label,
      valuesOf: (entry: Entry) => [factOf(entry, id)],
      text: String,
    })),
    {
      name: "status",
      label: indexWords.status,
      valuesOf: ({ httpStatuses }) => httpStatuses.map(String),
      text: String,
    },
    {
      name: "retry",
      label: indexWords.retry,
      valuesOf: ({ retryable }) => (retryable === undefined ? [] : [retryable ? "yes" : "no"]),
      text: (value) => retryLabel(value === "yes"),
    },
  ];
  const entries = [...catalog.entries.values()];
  return columns.map((column) => ({
    ...column,
    values: [...new Set(entries.flatMap(column.valuesOf))].filter((value) => value !== undefined),
  }));
}
