/** With JavaScript, a table lays out this many rows until the reader asks for all. */
export const rowsAtOnce = 500;

/** Where a row, or a part of one, keeps its values for a filter. The prefix keeps a catalog's facts apart from ours. */
const valuesAttribute = (filter: string) => `data-by-${filter}`;

export const filterValues = (element: Element, filter: string) =>
  element.getAttribute(valuesAttribute(filter))?.split("\n") ?? [];

export function filterAttributes(values: Record<string, (string | undefined)[]>) {
  return Object.fromEntries(
    Object.entries(values).map(([filter, list]) => [valuesAttribute(filter), list.join("\n") || undefined]),
  );
}
