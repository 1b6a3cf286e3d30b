import { parseSync } from "oxc-parser";
import type { Block } from "../../catalog/block.ts";
import type { Catalog } from "../../catalog/model.ts";
import { blocksOf } from "../../catalog/page.ts";
import { type Diagnostic, problem } from "../../diagnostics/diagnostic.ts";
import { lineAt } from "../../text/lines.ts";

const scripts = new Map<string, "ts" | "tsx">([
  ["ts", "ts"],
  ["mts", "ts"],
  ["cts", "ts"],
  ["typescript", "ts"],
  ["tsx", "tsx"],
]);

function syntaxError({ lang, code }: Block): { name: string; reason: string; offset: number } | undefined {
  const script = scripts.get(lang);
  if (script) {
    const [error] = parseSync(`example.${script}`, code, { sourceType: "module" }).errors;
    return error && { name: "TypeScript", reason: error.message, offset: error.labels[0]?.start ?? 0 };
  }
  try {
    if (lang === "json") JSON.parse(code);
    return undefined;
  } catch (error) {
    const reason = (error as Error).message;
    return { name: "JSON", reason, offset: Number(/position (\d+)/.exec(reason)?.[1] ?? 0) };
  }
}

/** JSON and TypeScript examples parse, unless they are marked as wrong. */
export function* checkSyntax(catalog: Catalog): Generator<Diagnostic> {
  for (const page of catalog.pages.values()) {
    for (const block of blocksOf(page)) {
      const error = block.mark === "wrong" ? undefined : syntaxError(block);
      if (!error) continue;
      yield problem(
        { file: page.file, line: block.line + lineAt(block.code, error.offset) },
        "example-syntax",
        `This ${error.name} example does not parse: ${error.reason}.`,
        `Correct it. If the bad syntax is the point, open the block with \`\`\`${block.lang} wrong.`,
      );
    }
  }
}
