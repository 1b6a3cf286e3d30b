import type { Block } from "../catalog/block.ts";
import { inWorker } from "../in-worker.ts";
import { readJsonExample } from "./json-example.ts";
import { type Script, type SyntaxFault, scriptFault } from "./script-syntax.ts";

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
    ? await inWorker<(SyntaxFault | undefined)[]>("examples/syntax-worker", long, { stackSizeMb })
    : [];
  const next = faults.values();
  return scripts.map((script) => (script.code.length > safeLength ? next.next().value : scriptFault(script)));
}

/** The JSON and TypeScript blocks that parse neither whole nor as fragments, and are not marked as excused. */
export async function blockFaults<T extends Block>(all: T[]): Promise<Map<T, SyntaxFault>> {
  const blocks = all.filter(({ mark, unchecked }) => mark !== "wrong" && mark !== "fails" && !unchecked);
  const scripts = blocks.flatMap((block) => {
    const lang = scriptLanguages.get(block.lang);
    return lang ? [{ block, lang, code: block.code }] : [];
  });
  const faults = await scriptFaults(scripts);
  const found = [
    ...scripts.map(({ block }, place) => [block, faults[place]] as const),
    ...blocks.filter(({ lang }) => lang === "json").map((block) => [block, readJsonExample(block.code).fault] as const),
  ];
  return new Map(found.flatMap(([block, fault]) => (fault ? [[block, fault]] : [])));
}
