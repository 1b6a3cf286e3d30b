import { z } from "zod";
import { limits } from "../../text/limits.ts";
import { codeName, group, list, messages, pattern, source, text } from "./fields.ts";

const numbered = codeName.regex(/\d$/, "must end in digits");
const span = { from: numbered, to: numbered, covers: text };

const range = z.strictObject({
  ...span,
  owner: text,
  reserved: z.boolean().optional(),
  blocks: list(z.strictObject(span)).describe("Parts of the range that are numbered on their own."),
});

const taken = z.preprocess(
  (value) => (typeof value === "object" ? value : { from: String(value), to: String(value) }),
  z.strictObject({ from: numbered, to: numbered }),
);

const shape = z.strictObject({
  name: text.describe('What the shape is called in messages, such as "response".'),
  codeField: text,
  required: list(text),
  optional: list(text),
  http: z.boolean().optional().describe("It is the body of an HTTP response, with the code's status."),
});

const envelope = z.strictObject({
  shapes: z.array(shape).min(1).describe("The objects that carry a code. Retired pages show the first."),
  messageField: text.default("message"),
  detailsField: text.default("details"),
  bannedDetails: list(text).describe("Fields that details must never hold."),
  advisoryDetails: list(text).describe("Fields of details that programs must not branch on."),
  retryHeader: text.optional().describe("The response header that carries retry timing."),
});

const lookup = z.strictObject({
  codeFields: list(text).describe('Log fields that hold a code, besides "code" and "error".'),
  errorNames: list(text).describe(
    "Error class names. A short title counts only after one of them. One * stands for any text.",
  ),
  printsTitles: z.boolean().default(true).describe("Whether the software prints the titles as messages."),
  commonWords: list(codeName).describe("Codes that other software uses too; logs must spell them exactly."),
  hints: list(z.strictObject({ messages, advice: text })).describe("Advice for text that hides its code."),
});

/** The index's own filters, whose names share the address with the facts' ids. */
const filterNames = ["q", "sort", "group", "category", "status", "retry", "off"];

export const factId = z
  .string()
  .regex(/^[a-z][a-z0-9_]{0,59}$/, "must be lower-case letters, digits and underscores")
  .refine((id) => !filterNames.includes(id), "is the name of a built-in filter");

export const aliasPath = z.string().regex(/^(\/[\w-][\w.-]*)+\/?$/, "must be a path such as /docs/errors");

const declared = z.strictObject({
  file: text.describe("Its path from the project's root."),
  name: text.optional().describe("The declaration, where the file has several."),
  prefix: text.optional().describe("Text that goes before each code."),
  map: z.array(text).optional().describe("field=column pairs, as for `errdex import --map`."),
  pattern: z
    .string()
    .max(limits.textLength)
    .optional()
    .describe("For any other format: as for `errdex import --pattern`."),
  skip: z.array(text).optional().describe("Declared names that are no error codes, such as OK."),
});

export const catalogSchema = z.strictObject({
  format: z.literal(1, "must be 1; a later format needs a later errdex").default(1),
  name: text,
  description: text.optional(),
  pattern: pattern.describe("A regular expression that every code matches in full."),
  source: source.optional(),
  aliases: list(aliasPath).describe("Paths that forward #code to the code's page."),
  groupLabel: text.default("Group"),
  groups: list(group),
  categories: list(z.strictObject({ name: text })),
  facts: list(z.strictObject({ id: factId, label: text })).describe(
    "Facts of the catalog's own, such as a severity. Each becomes a badge and a filter.",
  ),
  declared: list(z.preprocess((value) => (typeof value === "string" ? { file: value } : value), declared)).describe(
    "The files that declare the codes. Every check holds the registry to them.",
  ),
  namespaces: list(z.strictObject({ prefix: text, owner: text })),
  ranges: list(range),
  taken: list(taken).describe("Numbers that are in use outside this catalog. No new code gets one."),
  vendor: z
    .strictObject({ pattern, prefixes: list(text), advice: text })
    .optional()
    .describe("Codes that others may coin without registering them."),
  envelope: envelope.optional(),
  lookup: lookup.prefault({}),
  examples: z
    .strictObject({
      command: z.array(text).min(1).describe("The program and its arguments; {file} is the example."),
      extension: z.string().regex(/^\w+$/).optional().describe("Defaults to the block's language."),
      timeout: z.number().positive().max(600).default(10).describe("Seconds for one example."),
    })
    .optional()
    .describe("How `errdex check --run-examples` runs this catalog's examples."),
});

export type CatalogFacts = z.output<typeof catalogSchema>;
export type Range = z.output<typeof range>;
export type Envelope = z.output<typeof envelope>;
export type Shape = z.output<typeof shape>;

export type Declared = z.output<typeof declared>;
