import type { SchemaContext } from "astro:content";
import { collections as site } from "virtual:starlight/collection-config";
import { docsSchema } from "@astrojs/starlight/schema";
import { z } from "astro/zod";

/** A site may require frontmatter of its own, which errdex's pages cannot know: they fall back on Starlight's. */
function create(context: SchemaContext) {
  const stock = docsSchema()(context);
  const own = site?.docs?.schema;
  if (!own) return stock;
  const ours = z.looseObject({ errdex: z.literal(true) }).transform((data) => stock.parse(data));
  return z.union([typeof own === "function" ? own(context) : own, ours]);
}

let schema: ReturnType<typeof create> | undefined;

// Starlight asks on every page, and making the schema costs more than using it.
export const collections = { docs: { schema: (context: SchemaContext) => (schema ??= create(context)) } };
