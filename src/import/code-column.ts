import { UserError } from "../diagnostics/user-error.ts";
import { some } from "../text/counted.ts";
import { nameWords } from "../text/words.ts";
import { isStatusColumn } from "./cell-values.ts";
import { commonShape, isErrorClass, isTelling, shapeOf, speaksOfErrors } from "./shapes.ts";
import { type Item, labelsOf, mostly, type ReadContext, valuesOf } from "./table.ts";

/** Labels that may stand over codes, or over something else. */
const mayNameCodes =
  /^(error|err|exception|diagnostic|rule|failure|warning)?(code|name|id|identifier|key|type|kind|reason|constant|const|symbol|symbolicname|enum|variant|value|number|num|no|string|slug)?s?$|^errno$|code$/;

export const isIdLabel = (label: string) => mayNameCodes.test(nameWords(label).join("") || "-");

const isUnique = (values: string[]) => new Set(values).size > values.length * 0.8;

/** Whether the values of a column could each name one code. */
export const isIdColumn = (values: string[]) => mostly(values, shapeOf, 0.7) && isUnique(values);

/**
 * The label of the column that holds the codes. One that is called "code" is believed, unless it holds HTTP statuses
 * beside a column of names. Any other must look the part: by its values' shape, or by what `context` calls the table.
 */
export function codeColumn(items: Item[], { fields, known }: ReadContext, context = ""): string | undefined {
  const labels = labelsOf(items);
  const given = fields.mapped.get("code");
  if (given) return labels.find((label) => given.some((other) => fields.sameLabel(label, other)));

  function rank(label: string): number {
    const values = valuesOf(items, label);
    const isCalledCode = fields.of(label).includes("code");
    if (mostly(values, (value) => known.has(value), 0.49)) return 6;
    if (isCalledCode) return isStatusColumn(values) ? 1 : 5;
    // A header in another script is beyond the lists of words, so its values alone must tell.
    const areTelling = mostly(values, (value) => isTelling(shapeOf(value)) && value.length > 2, 0.8);
    if (!isIdLabel(label) && (/[a-z]/i.test(label) || !areTelling))
      return mostly(values, isErrorClass, 0.7) && isUnique(values) ? 0.5 : 0;
    if (fields.of(label).some((field) => field === "status" || field === "fact")) return 0;
    // Docs may give a code a row for each of its causes.
    if (/code$/i.test(label) && areTelling && !isStatusColumn(values) && !isUnique(values)) return 2;
    if (!isIdColumn(values) || values.length < items.length * 0.8) return 0;
    const shape = commonShape(values);
    if (isStatusColumn(values)) return Number(speaksOfErrors(`${label} ${context}`));
    if (isTelling(shape) && mostly(values, (value) => shapeOf(value) === shape)) return speaksOfErrors(label) ? 4 : 3;
    return speaksOfErrors(label) || (shape && speaksOfErrors(context)) ? 2 : 0;
  }
  const [best] = labels.map((label) => ({ label, rank: rank(label) })).sort((a, b) => b.rank - a.rank);
  return best?.rank ? best.label : undefined;
}

export function noCodeColumn(file: string, labels: string[]): UserError {
  const found =
    some(
      labels.filter(Boolean).map((label) => `"${label.slice(0, 40)}"`),
      20,
    ) || "none";
  const fix = 'Name the right one with --map "code=<column>". If this is no table, give a --pattern.';
  return new UserError(`${file} has no column for code. Its columns: ${found}. ${fix}`, 1);
}
