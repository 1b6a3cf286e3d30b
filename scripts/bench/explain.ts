import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { packageFile } from "../../src/package.ts";
import { codes, logOf, mixed, terse } from "./logs.ts";
import { errdex, median, row, scratch, seconds, secondsAndMegabytes, table } from "./measure.ts";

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
