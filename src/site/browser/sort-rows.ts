import type { TableRow } from "./match-rows.ts";

const { compare } = new Intl.Collator("en", { numeric: true });

export const columnName = (header: Element) => header.textContent.trim().toLowerCase();

/** Gives a function that puts the rows in order: by a column's name, with "-" before it for descending. */
export function rowSorter(body: HTMLElement, headers: Element[], original: TableRow[]): (by: string) => TableRow[] {
  let [sort, rows] = ["", original];
  return (by) => {
    if (by === sort) return rows;
    sort = by;
    const sortable = (header: Element) => header.querySelector("[data-sort]");
    const column = headers.findIndex((header) => sortable(header) && columnName(header) === by.replace(/^-/, ""));
    const direction = by.startsWith("-") ? -1 : 1;
    for (const header of headers) {
      header.ariaSort = header !== headers[column] ? null : direction > 0 ? "ascending" : "descending";
    }
    rows = original
      .map((row) => ({ row, key: row.element.cells[column]?.textContent.trim() ?? "" }))
      .sort((a, b) => Number(!a.key) - Number(!b.key) || direction * compare(a.key, b.key))
      .map(({ row }) => row);
    body.replaceChildren();
    for (const { element } of rows) body.append(element);
    return rows;
  };
}
