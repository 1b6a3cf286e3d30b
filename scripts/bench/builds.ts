import { appendFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { packageFile } from "../../src/package.ts";
import { codeAt, errdexProject, plainProject } from "./corpus.ts";
import { errdex, median, row, seconds, secondsAndMegabytes, table } from "./measure.ts";

const astroBuild = [process.execPath, packageFile("node_modules/astro/bin/astro.mjs"), "build"];

function clear(root: string): string {
  for (const folder of ["dist", "node_modules", ".astro"]) rmSync(join(root, folder), { recursive: true, force: true });
  return root;
}

/** Medians of runs that take turns, so that both sides meet the same machine. */
function sideBySide(runs: number, plain: () => number, ours: () => number): [number, number] {
  const pairs = Array.from({ length: runs }, () => [plain(), ours()] as const);
  return [median(pairs.map((pair) => pair[0])), median(pairs.map((pair) => pair[1]))];
}

export function builds(): void {
  table("Builds", "Work", "Codes", "Plain Starlight", "errdex", "Ratio");
  for (const [size, runs] of [
    [300, 5],
    [2000, 3],
  ] as const) {
    const [plain, ours] = [plainProject(size), errdexProject(size)];
    const compare = (work: string, [theirs, mine]: [number, number]) =>
      row(work, String(size), theirs, mine, theirs / mine);
    const edited = (root: string, folder: string) => {
      appendFileSync(join(root, folder, `${codeAt(7)}.md`), "\nOne more sentence.\n");
      return root;
    };
    const cold = sideBySide(
      runs,
      () => seconds(astroBuild, clear(plain)),
      () => seconds(errdex("build"), clear(ours)),
    );
    compare("Cold build (s)", cold);
    compare(
      "Rebuild after one edit (s)",
      sideBySide(
        runs,
        () => seconds(astroBuild, edited(plain, "src/content/docs/big")),
        () => seconds(errdex("build"), edited(ours, "content/big")),
      ),
    );

    const kilobytes = (root: string, spell: (code: string) => string) =>
      median(
        Array.from(
          { length: size },
          (_, index) => statSync(join(root, "dist/big", spell(codeAt(index)), "index.html")).size / 1000,
        ),
      );
    compare("A code page's HTML (KB)", [kilobytes(plain, (code) => code.toLowerCase()), kilobytes(ours, String)]);
    const check = median([1, 2, 3].map(() => seconds(errdex("check"), ours)));
    row("`errdex check` (s), and its share of a cold build", String(size), "", check, check / cold[1]);
  }
}

export async function scale(): Promise<void> {
  table("Scale", "Codes", "Cold build (s)", "Peak memory (MB)", "Time, against 2,000");
  let base: number | undefined;
  for (const size of [2000, 20000]) {
    const { seconds, megabytes } = await secondsAndMegabytes(errdex("build"), errdexProject(size));
    base ??= seconds;
    row(String(size), seconds, megabytes, seconds / base);
  }
}
