import { z } from "zod";
import { codeName, group, id, list, source, text } from "./fields.ts";

const kind = z.enum(["new", "existing", "value", "elsewhere", "undecided", "removed"]);
const fields = z.record(text, z.json());

const outcome = z.strictObject({
  kind,
  target: codeName.optional().describe("The code it becomes: for the kinds new, existing and elsewhere."),
  when: text.optional().describe('The condition, worded to follow "when".'),
  details: fields.optional().describe("The details that the target carries for this case."),
  optionalDetails: fields.optional().describe("Details that may be left out."),
  value: z.json().optional().describe("What the call returns in place of an error."),
  leaning: text.optional().describe("For an undecided outcome: a proposed name that is not registered."),
  shape: text.optional().describe("The envelope shape that its example uses."),
  note: text.optional(),
  suggested: z.boolean().optional().describe("A guess by `errdex diff --draft`. The check fails until it is removed."),
});

const row = z.strictObject({
  code: codeName.describe("The old code. For an unnamed state, the row's anchor."),
  title: text,
  group: text.optional(),
  alsoIn: z.array(text).optional().describe("Other groups that it belongs to."),
  meant: text.describe("What it meant, in a sentence or two."),
  unnamed: z.boolean().optional().describe("A state that had no code. It gets a row, but no page."),
  vendor: z.boolean().optional().describe("A vendor code. It gets a page, but is not counted."),
  neverThrown: z.boolean().optional().describe("The old version had the name, but never raised it as an error."),
  symptoms: list(text),
  outcomes: list(outcome),
});

const claim = z.strictObject({
  says: text,
  claimed: z.int(),
  approximate: z.boolean().optional().describe("The claim holds if the count is within a tenth of it."),
  count: z
    .strictObject({
      of: z.enum(["rows", "adds"]).default("rows"),
      groups: z.array(text).optional(),
      kind: kind.optional(),
      without: kind.optional(),
      target: codeName.optional(),
    })
    .prefault({})
    .describe("What to count: the old codes that pass every filter given, or the added codes."),
  note: text.optional(),
});

const touches = list(codeName).describe("The rows that it touches.");

export const migrationSchema = z.strictObject({
  name: text.describe('A short name, such as "RFC 12".'),
  title: text,
  from: text.describe('The old version, such as "v1".'),
  to: text,
  source: source.optional(),
  marks: z.partialRecord(kind, text).default({}).describe("The source's own letter for each kind."),
  groups: list(group),
  adds: list(z.strictObject({ code: codeName, why: text.optional() })).describe("The codes it registers."),
  rows: z.array(row).min(1),
  claims: list(claim).describe("Figures that the source states, shown beside a count of the rows."),
  inconsistencies: list(z.strictObject({ about: text, text, rows: touches })),
  questions: list(z.strictObject({ id, question: text, ruling: text.optional(), rows: touches })),
});

export type MigrationFacts = z.output<typeof migrationSchema>;
export type Row = z.output<typeof row>;
export type Outcome = z.output<typeof outcome>;
export type Kind = z.output<typeof kind>;
export type Claim = z.output<typeof claim>;
