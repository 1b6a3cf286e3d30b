import { spawn } from "node:child_process";
import { once } from "node:events";
import { codeAt, docsAndEnum, tableAndSources } from "./corpus.ts";
import { cli, errdex, median, row, seconds, sizes, table } from "./measure.ts";

async function devStartUp(root: string): Promise<number> {
  const start = performance.now();
  const child = spawn(process.execPath, [cli, "dev", "--port", "0"], {
    cwd: root,
    stdio: ["ignore", "pipe", "ignore"],
  });
  try {
    const [line] = await once(child.stdout, "data");
    const response = await fetch(`${/http\S+/.exec(String(line))?.[0]}big/${codeAt(0)}/`);
    if (!response.ok) throw new Error(`dev answered ${response.status}.`);
    return (performance.now() - start) / 1000;
  } finally {
    child.kill();
  }
}

export async function commands(): Promise<void> {
  table(
    "Other commands",
    "Codes",
    "`import` (s)",
    "`scan`, a 200-line file per code (s)",
    "`explain` of a code, first and cached (s)",
    "`dev`, to the first page (s)",
  );
  for (const { size } of sizes) {
    const root = tableAndSources(size);
    // In a repository of its own, or `scan` would pass over it as this one ignores it.
    seconds(["git", "init"], root);
    const imported = seconds(errdex("import", "codes.csv", "--catalog", "big", "--root", "."), root);
    const explained = [1, 2].map(() => seconds(errdex("explain", codeAt(0)), root).toFixed(2)).join("; ");
    row(String(size), imported, seconds(errdex("scan", "src"), root), explained, await devStartUp(root));
  }
}

export function adoption(): void {
  table("Adoption", "Work", "Codes", "Time (s)", "Against `check`");
  for (const { size, runs: length } of sizes) {
    const runs = Array.from({ length }, () => {
      const root = docsAndEnum(size);
      const run = (...args: string[]) => seconds(errdex(...args, "--root", "."), root);
      return {
        "`import` of one Markdown page": run("import", "errors.md", "--catalog", "big"),
        "`check`": run("check"),
        "`import` of a Rust enum": run("import", "error.rs", "--catalog", "big"),
        "`check`, with that enum declared": run("check"),
        "`sync`": run("sync"),
      };
    });
    const timeOf = (work: string) => median(runs.map((times) => times[work as keyof typeof times]));
    for (const work of Object.keys(runs[0] ?? {}))
      row(work, String(size), timeOf(work), timeOf(work) / timeOf("`check`"));
  }
}
