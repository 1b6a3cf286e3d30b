import { diffArrays } from "diff";
import type { Block } from "../../../catalog/block.ts";

/** Blocks that differ by more lines than this are two programs, and comparing them takes time in the square. */
const maxEditLength = 400;

/** The places of the lines that only the first text has, and of those that only the second has. */
function differingLines(failing: string, repaired: string): [Set<number>, Set<number>] {
  const [gone, come] = [new Set<number>(), new Set<number>()];
  let [before, after] = [0, 0];
  for (const { added, removed, count } of diffArrays(failing.split("\n"), repaired.split("\n"), { maxEditLength }) ??
    []) {
    for (let line = 0; line < count; line++) {
      if (removed) gone.add(before);
      if (added) come.add(after);
      before += Number(!added);
      after += Number(!removed);
    }
  }
  return [gone, come];
}

/** What a repair mends: the nearest failing block above it in its language, and with its caption if one has that. */
function failingFor({ lang, title }: Block, above: Block[]): Block | undefined {
  const failing = above.filter((block) => block.mark === "fails" && block.lang === lang);
  return failing.findLast((block) => block.title === title) ?? failing.at(-1);
}

/** The lines that differ between each failing example and its repair, by the line that each block starts on. */
export function changedLines(blocks: Block[]): Map<number, Set<number>> {
  const changed = new Map<number, Set<number>>();
  for (const [place, block] of blocks.entries()) {
    const failing = block.mark === "fixed" && failingFor(block, blocks.slice(0, place));
    if (!failing) continue;
    const [gone, come] = differingLines(failing.code, block.code);
    // Of several repairs, the first is the one that a reader sets beside it.
    changed.set(failing.line, changed.get(failing.line) ?? gone).set(block.line, come);
  }
  return changed;
}
