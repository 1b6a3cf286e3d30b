/* A table's filters and order are kept in the page's address, and nowhere else. */

export const query = () => new URLSearchParams(location.search);

const addressWith = (params: URLSearchParams) => location.pathname + (params.size ? `?${params}` : "");

/** This address with other values for the filters in `names`. Its anchor may be filtered out, so it goes. */
export function filteredAddress(names: string[], filter: Iterable<[string, string]>): string {
  const params = query();
  for (const name of names) params.delete(name);
  for (const [name, value] of filter) params.set(name, value);
  return addressWith(params);
}

/** This address in the order of a column, or in the reverse if it has that order. */
export function sortedAddress(column: string): string {
  const params = query();
  params.set("sort", params.get("sort") === column ? `-${column}` : column);
  return addressWith(params);
}

/** The element that the address points at. A stray "%" stays as it is. */
export function targetOfAddress(): HTMLElement | null {
  const id = new URLSearchParams(`id=${location.hash.slice(1).replace(/[&+]/g, encodeURIComponent)}`).get("id");
  return document.getElementById(id ?? "");
}
