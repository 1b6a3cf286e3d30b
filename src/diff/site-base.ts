import { z } from "zod";
import { topFiles } from "../catalog/routes.ts";
import { id } from "../catalog/schemas/fields.ts";
import { codesFile } from "../catalog/site-files.ts";
import { UserError } from "../diagnostics/user-error.ts";
import { readSiteJson } from "../store/built-site.ts";
import { catalogRecordSchema, type RecordsByCatalog } from "./code-record.ts";

const indexedCode = z.object({ code: z.string(), note: z.string().optional() });
const indexSchema = z.object({
  catalogs: z
    .array(z.object({ id, codes: z.array(indexedCode) }))
    .min(1)
    .max(1000),
});

async function read<T>(site: string, name: string, schema: z.ZodType<T>): Promise<T> {
  const { data, error } = schema.safeParse(await readSiteJson(site, name));
  if (data) return data;
  const place = error?.issues[0]?.path.join(".") || "the top";
  throw new UserError(
    `The ${name} of ${site} is not as errdex writes it (at ${place}). Give the URL or the folder of a built errdex site.`,
  );
}

/** The catalogs that a built site publishes. */
export async function siteSnapshot(site: string): Promise<RecordsByCatalog> {
  const snapshot: RecordsByCatalog = new Map();
  for (const catalog of (await read(site, topFiles.lookup, indexSchema)).catalogs) {
    const { settings, codes } = await read(site, codesFile(catalog), catalogRecordSchema);
    // A site from before the digests marks a reused code only by its note in the lookup.
    const noted = new Set(catalog.codes.filter(({ note }) => note).map(({ code }) => code));
    const marked = codes.map((record) => (record.digest ? record : { ...record, reused: noted.has(record.code) }));
    snapshot.set(catalog.id, { settings, codes: marked });
  }
  return snapshot;
}
