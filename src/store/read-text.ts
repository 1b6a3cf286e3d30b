import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { type Diagnostic, problem } from "../diagnostics/diagnostic.ts";
import { decoderFor } from "../text/decoder.ts";
import { limits } from "../text/limits.ts";

export interface TextFile {
  file: string;
  text: string;
}

/** A file's text with plain line ends, or why it cannot be had. */
export function readText(root: string, file: string, maxBytes = limits.fileBytes): TextFile | Diagnostic {
  const at = { file, line: 1 };
  const path = resolve(root, file);
  try {
    const { size } = statSync(path);
    if (size > maxBytes) {
      const message = `The file has ${size.toLocaleString("en")} bytes; the limit is ${maxBytes / 1e6} MB.`;
      return problem(at, "limit", message, "Shorten it, or split it into several files.");
    }
    const bytes = readFileSync(path);
    return { file, text: decoderFor(bytes, { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n") };
  } catch (error) {
    return error instanceof TypeError
      ? problem(at, "encoding", "The file is not UTF-8 text.", "Save it again with the encoding UTF-8.")
      : problem(
          at,
          "unreadable",
          `The file cannot be read (${(error as NodeJS.ErrnoException).code}).`,
          "Check that it exists, is a file, and may be read.",
        );
  }
}

/** A file with its BOM and its line ends, for an edit that must keep them. */
export const savedText = (root: string, file: string) => readFileSync(resolve(root, file), "utf8");
