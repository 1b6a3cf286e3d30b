import { isFields } from "../catalog/envelope.ts";
import { UserError } from "../diagnostics/user-error.ts";
import type { TextFile } from "../store/read-text.ts";

/*
 * JSON.parse would read 1.10 as 1.1 and keep only the last of two equal keys. So numbers are first made into
 * strings, and keys made unique, with a NUL that marks them.
 */
const tokens = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|(-?\d[\d.eE+-]*)/g;
const marked = (text: string) =>
  text.replace(tokens, (token, string, colon, number, at) =>
    number ? `"\\u0000${number}"` : colon ? `${string.slice(0, -1)}\\u0000${at}":` : token,
  );
const keyOf = (key: string) => key.slice(0, key.lastIndexOf("\0"));

function cellOf(value: unknown, bullet: string): string {
  if (typeof value !== "object" || !value)
    return String(value ?? "")
      .replace(/^\0/, "")
      .replace(/\r\n?/g, "\n");
  const isLines = Array.isArray(value) && value.every((item) => typeof item === "string");
  if (isLines) return value.map((item) => bullet + cellOf(item, "")).join("\n");
  return JSON.stringify(value, null, 2)
    .replace(/\\u0000\d+":/g, '":')
    .replace(/"\\u0000([^"]*)"/g, "$1");
}

function recordsOf(data: unknown): unknown[] {
  if (!isFields(data)) return Array.isArray(data) ? data : [];
  const [list, another] = Object.values(data).filter(Array.isArray);
  if (list && !another) return list;
  return Object.entries(data).map(([key, value]) => ({
    "key\0": keyOf(key),
    "code\0": keyOf(key),
    ...(isFields(value) ? value : { "title\0": value }),
  }));
}

/** A list of objects, an object that holds one, or an object keyed by code, as a header and rows. */
export function jsonCells({ file, text }: TextFile): string[][] {
  try {
    JSON.parse(text);
  } catch (error) {
    throw new UserError(`${file} is not valid JSON: ${(error as Error).message}. Correct it, and import it again.`, 1);
  }
  const objects = recordsOf(JSON.parse(marked(text))).map((record, index) => {
    if (record !== null && !isFields(record)) {
      throw new UserError(`${file}: item ${index + 1} is not an object. Give a list of objects, one per code.`, 1);
    }
    return new Map(Object.entries(record ?? {}).map(([key, value]) => [keyOf(key).toLowerCase(), value]));
  });
  const header = [...new Set(objects.flatMap((object) => [...object.keys()]))];
  // A list of sentences becomes a Markdown list; an example's lines stay lines.
  const cells = (object: Map<string, unknown>) =>
    header.map((key) => cellOf(object.get(key), key === "example" ? "" : "- "));
  return [header, ...objects.map(cells)];
}
