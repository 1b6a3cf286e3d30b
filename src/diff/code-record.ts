import { createHash } from "node:crypto";
import { z } from "zod";
import { type Catalog, type Entry, otherNamesOf, replacedBy, targetsOf } from "../catalog/model.ts";
import { codeName } from "../catalog/schemas/fields.ts";
import { oneLine } from "../text/lines.ts";
import { summaryOf } from "../wording/code-notes.ts";
import { settingsOf, settingsSchema } from "./settings.ts";

const text = z.string().optional();
const texts = z.array(z.string()).optional();
const flag = z.boolean().optional();
const value = { type: text, enum: z.array(z.unknown()).optional() };
const property = z.looseObject({ ...value, items: z.object(value).optional() });

/** A code as codes.json gives it. Every errdex has written the keys that are required here. */
const recordSchema = z.object({
  code: codeName,
  title: z.string(),
  retired: z.boolean(),
  retryable: z.boolean().nullable(),
  httpStatus: z.number().nullable(),
  replacedBy: z.array(codeName),
  summary: z.string(),
  group: text,
  category: text,
  owner: text,
  since: text,
  vendor: flag,
  notice: text,
  retryNote: text,
  related: texts,
  details: z
    .object({ required: z.array(z.string()), additionalProperties: flag, properties: z.record(z.string(), property) })
    .optional(),
  slug: text,
  httpStatuses: z.array(z.number()).optional(),
  aliases: texts,
  deprecated: z.object({ use: text, note: text }).optional(),
  facts: z.record(z.string(), z.string()).optional(),
  gaps: texts,
  reused: flag,
  retryAfter: flag,
  wrapper: flag,
  messages: texts,
  otherDetails: z.record(z.string(), z.string()).optional(),
  /** The codes that its migration row names, which may be retired by now. */
  targets: texts,
  /** Changes with all that a person wrote of it and that has no key here. */
  digest: text,
});

export type CodeRecord = z.output<typeof recordSchema>;

/** A catalog as codes.json gives it. An earlier errdex wrote no settings. */
export const catalogRecordSchema = z.object({ settings: settingsSchema.optional(), codes: z.array(recordSchema) });

export type CatalogRecord = z.output<typeof catalogRecordSchema>;

/** Each catalog, by its id. */
export type RecordsByCatalog = Map<string, CatalogRecord>;

/** A retired code's page is errdex's own wording, so its row counts in its place. */
function digestOf({ retired, formerly, absorbs, code, page, symptoms, notice, addedBy }: Entry): string {
  const ownRows = [retired, formerly, ...absorbs].flatMap((one) => (one?.row.code === code ? one.row : []));
  const written = [ownRows, retired ? "" : oneLine(page?.text ?? ""), symptoms, notice?.text, addedBy];
  return createHash("sha256").update(JSON.stringify(written)).digest("hex").slice(0, 12);
}

function recordOf(entry: Entry): CodeRecord {
  const { code, slug, title, retired, httpStatuses, deprecated, facts, gaps, related, details, otherDetails } = entry;
  const { group, category, owner, since, retryNote, retryAfter, wrapper, messages } = entry;
  return {
    ...{ code, title, slug },
    retired: Boolean(retired),
    retryable: entry.retryable ?? null,
    httpStatus: entry.httpStatus ?? null,
    ...{ httpStatuses, deprecated, facts, gaps },
    aliases: otherNamesOf(entry),
    replacedBy: replacedBy(entry),
    targets: retired && targetsOf(retired.row),
    reused: entry.formerly && true,
    summary: summaryOf(entry),
    ...{ group, category, owner, since, retryNote, retryAfter, wrapper, messages, details, otherDetails, related },
    vendor: retired?.row.vendor,
    notice: entry.notice?.label,
    digest: digestOf(entry),
  };
}

export const recordsOf = (catalog: Catalog) => [...catalog.entries.values()].map(recordOf);

export const recordsByCatalog = (catalogs: Catalog[]): RecordsByCatalog =>
  new Map(catalogs.map((catalog) => [catalog.id, { settings: settingsOf(catalog), codes: recordsOf(catalog) }]));
