import { z } from "zod";
import { catalogSchema } from "../catalog/schemas/catalog.ts";
import { codeSchema } from "../catalog/schemas/code.ts";
import { codeName, id, list, text } from "../catalog/schemas/fields.ts";
import { joinPath } from "../catalog/urls.ts";
import { UserError } from "../diagnostics/user-error.ts";
import { limits } from "../text/limits.ts";
import { oneLine } from "../text/lines.ts";
import { assertFormat, type LookupIndex, lookupFormat } from "./lookup-index.ts";

/* Another site's lookup.json is held to the rules of a registry, since its names become paths, links and patterns. */

const prose = z.string().overwrite(oneLine);
const details = z.record(z.string(), z.unknown());
const isPathPart = (name: string) => /^[\w-][\w.-]*$/.test(name);

const code = codeSchema
  .pick({
    code: true,
    aliases: true,
    title: true,
    retryable: true,
    retryAfter: true,
    wrapper: true,
    messages: true,
    details: true,
  })
  .extend({
    slug: text.optional(),
    suggestion: prose,
    httpStatus: z.int().optional(),
    httpStatuses: list(z.int()),
    deprecated: z.boolean().optional(),
    replacedBy: z.array(codeName).optional(),
    note: prose.optional(),
    causes: list(
      z.object({ code: codeName, title: text, version: text, details, optionalDetails: details.optional() }),
    ),
  })
  .strip()
  .refine(({ code, slug = code }) => isPathPart(slug), "needs a slug that is safe in a path")
  .transform(({ httpStatus, ...facts }) => (httpStatus ? { ...facts, httpStatuses: [httpStatus] } : facts));

const catalog = catalogSchema
  .pick({ name: true, aliases: true, pattern: true, vendor: true, envelope: true, lookup: true })
  .extend({
    id,
    ranges: list(z.object({ from: codeName, to: codeName, owner: text })),
    codes: z.array(code).max(limits.codes),
    pages: list(text),
    terms: z.record(z.string(), z.array(z.int().nonnegative())).default({}),
  })
  .strip();

const index = z.object({
  urls: z.object({ prefix: z.string().regex(/^\/[\w./~%-]*$/), suffix: z.enum(["/", ".html", ""]) }),
  catalogs: z.array(catalog),
});

/** The first release wrote no `format`. It differs from format 1 in having no `terms`, and one `httpStatus` to a code. */
const isFirstRelease = (json: unknown) => Object(json).format === undefined && "catalogs" in Object(json);

/** The index of a built site, checked. With the site's `url`, links lead there, whatever the file says. */
export function siteIndex(json: unknown, name: string, url?: URL): LookupIndex {
  if (!isFirstRelease(json)) assertFormat(json, name);
  const { data, error } = index.safeParse(json);
  if (!data) {
    const [issue] = error.issues;
    throw new UserError(
      `${name} is not as errdex writes it (${issue?.path.join(".")}: ${issue?.message}). Build the site again.`,
    );
  }
  const prefix = joinPath(url?.pathname ?? data.urls.prefix);
  const urls = { origin: url?.origin ?? "", prefix, suffix: data.urls.suffix, home: prefix };
  return { format: lookupFormat, urls, catalogs: data.catalogs };
}
