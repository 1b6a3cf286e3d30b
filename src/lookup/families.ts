import { numbered } from "../catalog/code-shapes.ts";
import { rangeOf, spanLabel } from "../catalog/ranges.ts";
import { fits } from "../text/linear-regexp.ts";
import { remembered } from "../text/remembered.ts";
import { fold } from "../text/spelling.ts";
import type { Unknown } from "./hit.ts";
import { type IndexedCatalog, type LookupIndex, notesOf } from "./lookup-index.ts";

/** Codes that differ only in their number. */
interface Family {
  prefix: string;
  separator: string;
  catalog: IndexedCatalog;
}

export function unregisteredNote(index: LookupIndex, catalog: IndexedCatalog, code: string): string {
  const [words, range] = [notesOf(index), rangeOf(catalog.ranges, code)];
  const owner = range ? ` ${words.inRange({ range: spanLabel(range), owner: range.owner })}` : "";
  return words.unregistered({ code, catalog: catalog.name }) + owner;
}

/** The families of an index, which tell whose a numbered code is even when it is not registered. */
export function familiesOf(index: LookupIndex) {
  const byPrefix = new Map<string, Family>();
  for (const catalog of index.catalogs) {
    for (const code of [...catalog.codes.map(({ code }) => code), ...catalog.ranges.map(({ from }) => from)]) {
      const [, prefix, separator = ""] = numbered(code) ?? [];
      if (prefix) byPrefix.set(fold(prefix), { prefix, separator, catalog });
    }
  }

  const unregistered = remembered((text): Unknown | undefined => {
    const [, prefix = "", , digits] = numbered(text) ?? [];
    const family = byPrefix.get(fold(prefix));
    if (!family) return undefined;
    const { catalog } = family;
    const code = `${family.prefix}${family.separator}${digits}`;
    const note = () => unregisteredNote(index, catalog, code);
    return fits(catalog.pattern, code) ? { kind: "unknown", code, note } : undefined;
  });

  return { all: [...byPrefix.values()], unregistered };
}

export type Families = ReturnType<typeof familiesOf>;

export function vendorCode(index: LookupIndex, code: string, catalogs = index.catalogs): Unknown | undefined {
  const catalog = catalogs.find(({ vendor }) => vendor && fits(vendor.pattern, code));
  return (
    catalog && {
      kind: "vendor",
      code,
      note: () => `${notesOf(index).vendor({ code, catalog: catalog.name })} ${catalog.vendor?.advice}`,
    }
  );
}
