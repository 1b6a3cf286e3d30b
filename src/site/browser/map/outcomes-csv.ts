import { stringify } from "csv-stringify/browser/esm/sync";
import { rowType } from "../../../catalog/outcomes.ts";
import type { Row } from "../../../catalog/schemas/migration.ts";

export type DownloadedRow = Omit<Row, "symptoms">;

const columns =
  "code type title group kind target httpStatus retryable details optionalDetails value when leaning note url alsoIn";

/** One line per outcome, so that a code with several is never flattened. The build and the page both write it. */
export function outcomesCsv(rows: DownloadedRow[]): string {
  const records = rows.flatMap((row) =>
    row.outcomes.map((outcome) => ({ ...row, ...outcome, type: rowType(row), alsoIn: row.alsoIn?.join(", ") })),
  );
  return stringify(records, {
    header: true,
    columns: columns.split(" "),
    bom: true,
    escape_formulas: true,
    cast: { boolean: String },
  });
}
