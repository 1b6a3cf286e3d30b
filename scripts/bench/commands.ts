import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { packageFile } from "../../src/package.ts";
import { codeAt, tableAndSources } from "./corpus.ts";
import { codes, logOf, mixed, terse } from "./logs.ts";
import { cli, errdex, median, row, scratch, seconds, secondsAndMegabytes, table } from "./measure.ts";

const repeat = (runs: number, command: string[], cwd = packageFile("")) =>
  median(Array.from({ length: runs }, () => seconds(command, cwd)));

export async function explain(): Promise<void> {
  const [log, list] = [join(scratch, "big.log"), join(scratch, "codes.txt")];
  writeFileSync(list, codes.join("\n"));
  table("Explain", "Work", "Against", "Its time (s)", "errdex (s)", "errdex, as a share");
  const compare = (work: string, against: string, theirs: number, ours: number) =>
    row(work, against, theirs, ours, ours / theirs);
  const explainLog = errdex("explain", "--file", log, "--json");
  compare(
    "One code",
    "`node -e 0`",
    repeat(21, [process.execPath, "-e", "0"]),
    repeat(21, errdex("explain", codes[0] ?? "")),
  );
  const grep = ["sh", "-c", 'grep -owFf "$0" "$1" | sort | uniq -c', list, log];
  for (const [name, noise] of Object.entries({ terse, mixed })) {
    writeFileSync(log, logOf(200e6, noise));
    compare(`A 200 MB log, ${name} lines`, "grep, sort and uniq", repeat(7, grep), repeat(7, explainLog));
  }
  console.log(
    `\nPeak memory on the log: ${Math.round((await secondsAndMegabytes(explainLog, packageFile(""))).megabytes)} MB`,
  );
}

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
    "`dev`, to the first page (s)",
  );
  for (const size of [300, 2000]) {
    const root = tableAndSources(size);
    const imported = seconds(errdex("import", "codes.csv", "--catalog", "big"), root);
    row(String(size), imported, seconds(errdex("scan", "src"), root), await devStartUp(root));
  }
}
