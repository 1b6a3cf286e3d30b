import { isDeepStrictEqual } from "node:util";

/** One value, then and now. What is not stated is null. */
export interface FieldChange {
  field: string;
  from: unknown;
  to: unknown;
  breaking: boolean;
}

export type Breaks = (from: unknown, to: unknown) => boolean;

export const never: Breaks = () => false;
/** Stating what was not stated takes nothing from a caller. */
export const ifStated: Breaks = (from) => from !== null;
const itemsOf = (value: unknown): unknown[] => [value ?? []].flat();
export const loses: Breaks = (from, to) => itemsOf(from).some((item) => !itemsOf(to).includes(item));
export const gains: Breaks = (from, to) => loses(to, from);

/** A list in which order means nothing. */
export const asSet = <T>(items: T[] | undefined) => (items?.length ? [...new Set(items)].sort() : undefined);

export function* differs(field: string, from: unknown, to: unknown, breaks = never): Generator<FieldChange> {
  const values = { from: from ?? null, to: to ?? null };
  if (!isDeepStrictEqual(values.from, values.to)) yield { field, ...values, breaking: breaks(values.from, values.to) };
}

/** Two objects, key by key. */
export function* keysDiffer(path: string, from: object = {}, to: object = {}): Generator<FieldChange> {
  const [before, after] = [new Map(Object.entries(from)), new Map(Object.entries(to))];
  for (const key of new Set([...before.keys(), ...after.keys()])) {
    yield* differs(`${path}.${key}`, before.get(key), after.get(key));
  }
}
