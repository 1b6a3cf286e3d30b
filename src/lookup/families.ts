import { numbered } from "../catalog/code-shapes.ts";
import { rangeOf } from "../catalog/ranges.ts";
import { fits } from "../text/linear-regexp.ts";
import { remembered } from "../text/remembered.ts";
import { fold } from "../text/spelling.ts";
import { unknownNotes } from "../wording/lookup-words.ts";
import type { Unknown } from "./hit.ts";
import type { IndexedCatalog, LookupIndex } from "./lookup-index.ts";

/** Codes that differ only in their number. */
interface Family {
  prefix: string;
  separator: string;
  catalog: IndexedCatalog;
}

/** The families of an index, which tell whose a numbered code is even when it is not registered. */
export function familiesOf({ catalogs }: LookupIndex) {
  const byPrefix = new Map<string, Family>();
  for (const catalog of catalogs) {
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
    const note = () => unknownNotes.unregistered(code, catalog.name, rangeOf(catalog.ranges, code));
    return fits(catalog.pattern, code) ? { kind: "unknown", code, note } : undefined;
  });

  return { all: [...byPrefix.values()], unregistered };
}

export type Families = ReturnType<typeof familiesOf>;

export function vendorCode(catalogs: IndexedCatalog[], code: string): Unknown | undefined {
  const catalog = catalogs.find(({ vendor }) => vendor && fits(vendor.pattern, code));
  return (
    catalog && {
      kind: "vendor",
      code,
      note: () => unknownNotes.vendor(code, catalog.name, catalog.vendor?.advice),
    }
  );
}
