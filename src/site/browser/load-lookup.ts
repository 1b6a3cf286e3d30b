import { createLookup, type Lookup } from "../../lookup/lookup.ts";
import type { LookupIndex } from "../../lookup/lookup-index.ts";

let loading: Promise<{ index: LookupIndex; lookup: Lookup }> | undefined;

export function loadLookup(prefix: string) {
  loading ??= fetch(`${prefix}lookup.json`)
    .then((response) => response.json())
    .then((index: LookupIndex) => ({ index, lookup: createLookup(index) }))
    .catch((error) => {
      loading = undefined;
      throw error;
    });
  return loading;
}
