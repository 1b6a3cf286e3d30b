import { z } from "zod";
import { list, text, webUrl } from "./fields.ts";

export const siteSchema = z.strictObject({
  title: text.default("Error codes"),
  description: text.optional(),
  url: webUrl.optional().describe("Where the site is published, with its base path if it has one."),
  repository: webUrl
    .optional()
    .describe("The address at which a browser shows the project's folder in its repository."),
  logo: text.optional().describe("An image file, relative to this one. It is the favicon too."),
  trailingSlash: z.enum(["always", "never", "ignore"]).default("ignore"),
  buildFormat: z.enum(["directory", "file", "preserve"]).default("directory"),
  samples: list(z.strictObject({ label: text, log: z.string().max(5000) })).describe(
    "Logs that the home page offers to try.",
  ),
});

export type Site = z.output<typeof siteSchema>;
