import type { Block } from "../../catalog/block.ts";
import type { Project } from "../../catalog/model.ts";
import { blocksOf } from "../../catalog/page.ts";
import { type Diagnostic, problem } from "../../diagnostics/diagnostic.ts";
import { inWorker } from "../../in-worker.ts";
import { lineAt } from "../../text/lines.ts";
import { readJsonExample } from "../json-example.ts";
import { type Script, type SyntaxFault, scriptFault } from "../script-syntax.ts";

const scriptLanguages = new Map<string, Script["lang"]>([
  ["ts", "ts"],
  ["mts", "ts"],
  ["cts", "ts"],
  ["typescript", "ts"],
  ["tsx", "tsx"],
]);

/** The parser recurses in native code, where running out of stack ends the process. This much text cannot do that. */
const safeLength = 1500;
const stackMbPerCharacter = 0.004;

/** The fault of each script. Long ones are parsed on a thread with a stack to match. */
async function scriptFaults(scripts: Script[]): Promise<(SyntaxFault | undefined)[]> {
  const long = scripts.filter(({ code }) => code.length > safeLength);
  const stackSizeMb = long.reduce((most, { code }) => Math.max(most, code.length * stackMbPerCharacter), 8);
  const faults = long.length
    ? await inWorker<(SyntaxFault | undefined)[]>("check/syntax-worker", long, { stackSizeMb })
    : [];
  const next = faults.values();
  return scripts.map((script) => (script.code.length > safeLength ? next.next().value : scriptFault(script)));
}

function syntaxProblem(
  block: Block & { file: string },
  language: string,
  fault: SyntaxFault | undefined,
): Diagnostic[] {
  if (!fault) return [];
  const at = { file: block.file, line: block.line + lineAt(block.code, fault.offset) };
  const fix = `Correct it. If the bad syntax is the point, open the block with \`\`\`${block.lang} fails.`;
  return [problem(at, "example-syntax", `This ${language} example does not parse: ${fault.reason}.`, fix)];
}

/** JSON and TypeScript examples parse, whole or as fragments, unless they are marked as failing or wrong. */
export async function checkSyntax({ catalogs }: Project): Promise<Diagnostic[]> {
  const blocks = catalogs
    .flatMap(({ pages }) => [...pages.values()])
    .flatMap((page) => blocksOf(page).map((block) => ({ ...block, file: page.file })))
    .filter(({ mark }) => mark !== "wrong" && mark !== "fails");
  const scripts = blocks.flatMap((block) => {
    const lang = scriptLanguages.get(block.lang);
    return lang ? [{ block, lang, code: block.code }] : [];
  });
  const faults = await scriptFaults(scripts);
  return [
    ...scripts.flatMap(({ block }, place) => syntaxProblem(block, "TypeScript", faults[place])),
    ...blocks
      .filter(({ lang }) => lang === "json")
      .flatMap((block) => syntaxProblem(block, "JSON", readJsonExample(block.code).fault)),
  ];
}
