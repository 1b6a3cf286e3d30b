import { z } from "zod";
import { acceptedSchema } from "./accepted-changes.ts";
import { catalogSchema } from "./catalog.ts";
import { codeSchema } from "./code.ts";
import { migrationSchema } from "./migration.ts";
import { siteSchema } from "./site.ts";

/** The registry's JSON Schemas, for editors, by file name. */
export function jsonSchemas(): [string, string][] {
  const schemas = {
    accepted: acceptedSchema,
    catalog: catalogSchema,
    code: codeSchema,
    migration: migrationSchema,
    site: siteSchema,
  };
  return Object.entries(schemas).map(([name, schema]) => [
    `${name}.json`,
    `${JSON.stringify(z.toJSONSchema(schema, { io: "input", target: "draft-7" }), null, 2)}\n`,
  ]);
}
