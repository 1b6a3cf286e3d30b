import { isStatusColumn, plainText } from "./cell-values.ts";
import { isIdColumn, isIdLabel } from "./code-column.ts";
import type { Field, FieldMap } from "./field-map.ts";
import { commonShape, isTelling } from "./shapes.ts";
import { constantLabel, labelsOf, type Table, valuesOf } from "./table.ts";

/** Where a cell goes. A reader marks the name of a constant, and a remark is what no field has a place for. */
export type Use = Field | "constant" | "remark";

/** A column's label may mean one thing or another; its values say which. */
export function usesOf({ items, codeLabel }: Table, fields: FieldMap, keepsAll: boolean): Map<string, Use[]> {
  function uses(label: string): Use[] {
    const usual = fields.of(label).filter((field) => field !== "code");
    if (label === codeLabel || (keepsAll && fields.of(label).includes("code")))
      return ["code", ...usual.filter((field) => fields.mapped.has(field))];
    if (label === constantLabel) return ["constant"];
    if (usual.some((field) => fields.mapped.has(field) || field === "status" || field === "fact")) return usual;
    const values = isIdLabel(label) || !/[a-z]/i.test(label) ? valuesOf(items, label).map(plainText) : [];
    if (isStatusColumn(values) && !fields.mapped.has("status")) return ["status"];
    const shape = isIdColumn(values) ? commonShape(values) : undefined;
    if (shape) return isTelling(shape) && !fields.mapped.has("alias") ? ["alias", "constant"] : ["constant"];
    // A column that is headed by an icon holds icons.
    return usual.length || !keepsAll || /^(:\w+:|\p{So}\uFE0F?)$/u.test(label) ? usual : ["remark"];
  }
  return new Map(labelsOf(items).map((label) => [label, uses(label)]));
}
