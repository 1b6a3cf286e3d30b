import type { Project } from "../../catalog/model.ts";
import { blocksOf } from "../../catalog/page.ts";
import { type Diagnostic, problem } from "../../diagnostics/diagnostic.ts";
import { blockFaults } from "../../examples/block-faults.ts";
import { lineAt } from "../../text/lines.ts";

/** JSON and TypeScript examples parse. */
export async function checkSyntax({ catalogs }: Project): Promise<Diagnostic[]> {
  const blocks = catalogs
    .flatMap(({ pages }) => [...pages.values()])
    .flatMap((page) => blocksOf(page).map((block) => ({ ...block, file: page.file })));
  return [...(await blockFaults(blocks))].map(([{ file, line, code, lang }, { reason, offset }]) => {
    const message = `This ${lang === "json" ? "JSON" : "TypeScript"} example does not parse: ${reason}.`;
    const fix = `Correct it. If the bad syntax is the point, open the block with \`\`\`${lang} fails; if it is a sketch, with \`\`\`${lang} unchecked.`;
    return problem({ file, line: line + lineAt(code, offset) }, "example-syntax", message, fix);
  });
}
