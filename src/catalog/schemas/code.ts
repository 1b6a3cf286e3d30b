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

const notStatus = "must be an HTTP status such as 404, or a list of them";
const status = z.int(notStatus).min(100, notStatus).max(599, notStatus);

const deprecation = z.strictObject({
  use: codeName.optional().describe("The code to use in its place."),
  note: text.optional(),
});

export const codeSchema = z.strictObject({
  code: codeName.describe("The code as programs print it. This file is named after it."),
  aliases: list(codeName).describe("Other names that programs print for it. * stands for a number."),
  title: text.describe("What went wrong, in a few words."),
  group: text.optional().describe("The id of one of the catalog's groups."),
  category: text.optional().describe("The name of one of the catalog's categories."),
  owner: text.optional().describe("Who raises it. Defaults to the owner of its namespace or range."),
  httpStatus: z.union([status, z.array(status).min(1)], notStatus).optional(),
  retryable: z.boolean().optional().describe("Whether trying again can succeed. Leave out if unknown."),
  retryNote: text.optional().describe("An exception to the retry flag."),
  retryAfter: z.boolean().optional().describe("Responses must carry the catalog's retry header."),
  since: text.optional(),
  addedBy: text.optional(),
  notice: z.strictObject({ label: text, text }).optional().describe("A badge, explained atop the page."),
  deprecated: z
    .preprocess((value) => (value === true ? {} : value || undefined), deprecation.optional())
    .describe("Still raised, but on its way out."),
  facts: z.record(text, text).optional().describe("Values for the facts that the catalog defines, by id."),
  gaps: list(z.enum(["suggestion", "example"], "must be suggestion or example")).describe(
    "The sections that its page still lacks.",
  ),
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

export type Gap = Code["gaps"][number];
