import { execFileSync } from "node:child_process";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { codeAt, errdexProject } from "./corpus.ts";
import { errdex, median, row, seconds, table } from "./measure.ts";

/** One page in ten is edited after the commit. The two commands take turns, so that a busy machine slows both. */
export function diff(): void {
  table("Diff", "Codes", "`check` (s)", "`diff HEAD` (s)", "`diff`, as a share");
  for (const size of [300, 2000]) {
    const root = errdexProject(size);
    const git = (...args: string[]) =>
      execFileSync("git", ["-c", "user.name=Bench", "-c", "user.email=bench@example.com", ...args], { cwd: root });
    git("init", "--quiet");
    git("add", "--all");
    git("commit", "--quiet", "--message", "Start");
    for (let index = 0; index < size; index += 10)
      appendFileSync(join(root, `content/big/${codeAt(index)}.md`), "\nMore.\n");
    const runs = Array.from({ length: 5 }, () => ({
      check: seconds(errdex("check"), root),
      diff: seconds(errdex("diff"), root),
    }));
    const [checked, compared] = [median(runs.map((run) => run.check)), median(runs.map((run) => run.diff))];
    row(String(size), checked, compared, compared / checked);
  }
}
