import { execFileSync } from "node:child_process";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { codeAt, errdexProject } from "./corpus.ts";
import { errdex, median, row, seconds, sizes, table } from "./measure.ts";

/** One page in ten is edited after the commit. The two commands take turns, so that a busy machine slows both. */
export function diff(): void {
  table("Diff", "Codes", "`check` (s)", "`diff HEAD` (s)", "`diff`, as a share");
  for (const { size, runs } of sizes) {
    const root = errdexProject(size);
    const git = (...args: string[]) =>
      execFileSync("git", ["-c", "user.name=Bench", "-c", "user.email=bench@example.com", ...args], { cwd: root });
    git("init", "--quiet");
    git("add", "--all");
    git("commit", "--quiet", "--message", "Start");
    for (let index = 0; index < size; index += 10)
      appendFileSync(join(root, `content/big/${codeAt(index)}.md`), "\nMore.\n");
    const times = Array.from({ length: runs }, () => ({
      check: seconds(errdex("check"), root),
      diff: seconds(errdex("diff"), root),
    }));
    const [checked, compared] = [median(times.map((run) => run.check)), median(times.map((run) => run.diff))];
    row(String(size), checked, compared, compared / checked);
  }
}
