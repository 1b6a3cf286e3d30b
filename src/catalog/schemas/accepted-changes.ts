import { z } from "zod";
import { codeName, id, list, text } from "./fields.ts";

const acceptance = z.strictObject({
  catalog: id,
  code: codeName.optional().describe("Left out for a setting of the catalog."),
  change: text.describe('The field that changed, or "removed" or "reused".'),
  to: z.json().optional().describe("The field's new value. A change to any other value is not excused."),
  why: text,
});

export const acceptedSchema = z.strictObject({
  accepted: list(acceptance).describe("Breaking changes that `errdex diff` lets through."),
});

export type Acceptance = z.output<typeof acceptance>;
