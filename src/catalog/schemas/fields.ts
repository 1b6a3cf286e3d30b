import { z } from "zod";
import { limits } from "../../text/limits.ts";
import { fits } from "../../text/linear-regexp.ts";
import { oneLine } from "../../text/lines.ts";

/** Registry text is one line of plain text; outside titles, `backticks` mark code. */
export const text = z.string().max(limits.textLength).overwrite(oneLine).min(1, "must not be empty");

export const id = z
  .string()
  .max(60)
  .regex(/^[a-z0-9]+([.-][a-z0-9]+)*$/, "must be lower-case letters and digits, joined by hyphens");

/** A code is whatever the software prints. Its file and its URL get a safe spelling of their own. */
export const codeName = z
  .string()
  .max(limits.codeLength, `is over ${limits.codeLength} characters long`)
  .regex(/^[^\s\p{C}`]+( [^\s\p{C}`]+)*$/u, "must be printable text on one line, with no backtick");

export const pattern = text.refine((source) => {
  try {
    fits(source, "");
    return true;
  } catch {
    return false;
  }
}, "is not a valid regular expression, or repeats too much");

export const webUrl = z.url({ protocol: /^https?$/, error: "must be a URL that starts with http(s)://" });

export const list = <T extends z.ZodType>(item: T) => z.array(item).default([]);

export const messages = list(
  text.refine((fragment) => /[^*"'\\]{4}/.test(fragment), "needs at least four characters of fixed text in a row"),
).describe("Case-sensitive fragments of real messages. * stands for any run of characters.");

export const group = z.strictObject({ id: text, title: text });

export const source = z
  .strictObject({ title: text, url: webUrl, licence: text.optional() })
  .describe("Where the facts come from.");
