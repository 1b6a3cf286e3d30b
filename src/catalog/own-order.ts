import type { Catalog, Entry } from "./model.ts";
import { inSpan } from "./ranges.ts";

/** The place of a code's range, or else its namespace, or else its group, in the first of those lists that there is. */
function listedPlace({ ranges, namespaces, groups }: Catalog, { code, group }: Entry): number {
  if (ranges.length) return ranges.findIndex((range) => inSpan(range, code));
  if (namespaces.length) return namespaces.findIndex(({ prefix }) => code.startsWith(prefix));
  return groups.findIndex(({ id }) => id === group);
}

/** A catalog's codes as catalog.yaml orders them. Those that it does not place follow, and retired ones come last. */
export function inOwnOrder(catalog: Catalog): Entry[] {
  const placed = [...catalog.entries.values()].map((entry) => {
    const place = listedPlace(catalog, entry);
    return { entry, isRetired: Number(Boolean(entry.retired)), isUnlisted: Number(place < 0), place };
  });
  return placed
    .sort((a, b) => a.isRetired - b.isRetired || a.isUnlisted - b.isUnlisted || a.place - b.place)
    .map(({ entry }) => entry);
}
