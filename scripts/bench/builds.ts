import { appendFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { codeAt, errdexProject } from "./corpus.ts";
import { errdex, median, row, seconds, secondsAndMegabytes, table } from "./measure.ts";
import { type Builder, hugo, mdBook, ours, starlight } from "./peers.ts";

function cold({ root, command }: Builder): number {
  for (const folder of ["dist", "node_modules", ".astro"]) rmSync(join(root, folder), { recursive: true, force: true });
  return seconds(command, root);
}

function afterEdit({ root, command, page }: Builder): number {
  appendFileSync(join(root, page), "\nOne more sentence.\n");
  return seconds(command, root);
}

/** Medians of runs that take turns, so that all meet the same machine. */
function inTurns(runs: number, builders: Builder[], time: (builder: Builder) => number): number[] {
  const rounds = Array.from({ length: runs }, () => builders.map(time));
  return builders.map((_, place) => median(rounds.map((times) => times[place] ?? NaN)));
}

function medianKilobytes({ root }: Builder, size: number, spell: (code: string) => string): number {
  const files = Array.from({ length: size }, (_, index) => join(root, "dist/big", spell(codeAt(index)), "index.html"));
  return median(files.map((file) => statSync(file).size / 1000));
}

/** A peer's figure, and how many times errdex's it is. */
const against = (mine: number) => (theirs: number) =>
  `${Number(theirs.toPrecision(3))} (${(theirs / mine).toFixed(2)}x)`;

export function builds(): void {
  table("Builds", "Work", "Codes", "errdex", "Plain Starlight", "mdBook", "Hugo and Pagefind");
  for (const [size, runs] of [
    [300, 5],
    [2000, 3],
  ] as const) {
    const [own, plain] = [ours(size), starlight(size)];
    const builders = [own, plain, mdBook(size), hugo(size)];
    const compare = (work: string, [mine = NaN, ...theirs]: number[]) =>
      row(work, String(size), mine, ...theirs.map(against(mine)));
    compare("Cold build (s)", inTurns(runs, builders, cold));
    compare("Rebuild after one edit (s)", inTurns(runs, builders, afterEdit));
    compare("A code page's HTML (KB)", [
      medianKilobytes(own, size, String),
      medianKilobytes(plain, size, (code) => code.toLowerCase()),
    ]);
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
