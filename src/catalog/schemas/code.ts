import { z } from "zod";
import { codeName, list, messages, pattern, text } from "./fields.ts";

const jsonType = z.enum(["string", "number", "integer", "boolean", "array", "object", "null"]);
const scalar = z.union([z.string(), z.number(), z.boolean()]);
const value = { type: jsonType.optional(), enum: z.array(scalar).optional() };

const detailsSchema = z.strictObject({
  type: z.literal("object").default("object"),
  required: list(text),
  additionalProperties: z.boolean().optional(),
  properties: z
    .record(
      text,
      z.strictObject({
        ...value,
        description: text.optional(),
        examples: z.array(scalar).optional(),
        pattern: pattern.optional(),
        minimum: z.number().optional(),
        maximum: z.number().optional(),
        minItems: z.int().optional(),
        items: z.strictObject(value).optional(),
      }),
    )
    .default({}),
});

export const codeSchema = z.strictObject({
  code: codeName.describe("The code as programs print it, and the name of this file."),
  title: text.describe("What went wrong, in a few words."),
  group: text.optional().describe("The id of one of the catalog's groups."),
  category: text.optional().describe("The name of one of the catalog's categories."),
  owner: text.optional().describe("Who raises it. Defaults to the owner of its namespace or range."),
  httpStatus: z.int().min(100).max(599).optional(),
  retryable: z.boolean().optional().describe("Whether trying again can succeed. Leave out if unknown."),
  retryNote: text.optional().describe("An exception to the retry flag."),
  retryAfter: z.boolean().optional().describe("Responses must carry the catalog's retry header."),
  since: text.optional(),
  addedBy: text.optional(),
  notice: z.strictObject({ label: text, text }).optional().describe("A badge, explained atop the page."),
  wrapper: z.boolean().optional().describe("A generic code around other errors; the lookup ranks it lower."),
  reused: z.boolean().optional().describe("A migration retired this code, and it now means something else."),
  related: list(codeName).describe("Codes of this catalog. The link back is added for you."),
  messages,
  symptoms: list(text).describe("What a person would type into the search box."),
  details: detailsSchema.optional().describe("JSON Schema of the error's details."),
  otherDetails: z.record(text, text).optional().describe("Details that are documented but not enforced."),
});

export type Code = z.output<typeof codeSchema>;
export type DetailsSchema = z.output<typeof detailsSchema>;
