import { createLookup, type Lookup } from "../../lookup/lookup.ts";

let loading: Promise<Lookup> | undefined;

export function loadLookup(prefix: string): Promise<Lookup> {
  loading ??= fetch(`${prefix}lookup.json`)
    .then((response) => response.json())
    .then(createLookup)
    .catch((error) => {
      loading = undefined;
      throw error;
    });
  return loading;
}
