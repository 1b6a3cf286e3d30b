import { z } from "zod";
import type { Catalog } from "../catalog/model.ts";
import { asSet, type Breaks, differs, type FieldChange, gains, ifStated, loses } from "./differs.ts";

/** What a catalog says of all its codes, as codes.json gives it: each value by its path in catalog.yaml. */
export const settingsSchema = z.record(z.string(), z.union([z.string(), z.array(z.string())]).optional());

export type Settings = z.output<typeof settingsSchema>;

export function settingsOf({ name, pattern, aliases, namespaces, ranges, vendor, envelope }: Catalog): Settings {
  const shapes = envelope?.shapes ?? [];
  return {
    ...{ name, pattern, aliases: asSet(aliases) },
    ...Object.fromEntries(namespaces.map(({ prefix, owner }) => [`namespaces.${prefix}`, owner])),
    ...Object.fromEntries(ranges.map(({ from, to, owner }) => [`ranges.${from}`, `to ${to}, owned by ${owner}`])),
    "vendor.pattern": vendor?.pattern,
    ...Object.fromEntries(shapes.map(({ name, codeField }) => [`envelope.shapes.${name}.codeField`, codeField])),
    ...Object.fromEntries(shapes.map(({ name, required }) => [`envelope.shapes.${name}.required`, asSet(required)])),
    ...Object.fromEntries(shapes.map(({ name, optional }) => [`envelope.shapes.${name}.optional`, asSet(optional)])),
    "envelope.messageField": envelope?.messageField,
    "envelope.detailsField": envelope?.detailsField,
    "envelope.retryHeader": envelope?.retryHeader,
    "envelope.advisoryDetails": asSet(envelope?.advisoryDetails),
    "envelope.bannedDetails": asSet(envelope?.bannedDetails),
  };
}

/** Links rely on the aliases, and callers on where the envelope puts things and on the details that are not advisory. */
const breaking: [field: RegExp, breaks: Breaks][] = [
  [/^aliases$|^envelope\..*\.required$/, loses],
  [/^envelope\..*(Field|Header)$/, ifStated],
  [/^envelope\.advisoryDetails$/, gains],
];

export function* settingsDiffer(before: Settings, after: Settings): Generator<FieldChange> {
  for (const field of Object.keys({ ...after, ...before })) {
    yield* differs(field, before[field], after[field], breaking.find(([fields]) => fields.test(field))?.[1]);
  }
}
