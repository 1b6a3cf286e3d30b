import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { packageFile } from "../../src/package.ts";
import { codes, logOf, mixed, terse } from "./logs.ts";
import { errdex, median, row, scratch, seconds, secondsAndMegabytes, table } from "./measure.ts";

const repeat = (runs: number, command: string[], cwd = packageFile("")) =>
  median(Array.from({ length: runs }, () => seconds(command, cwd)));

const counting = (search: string) => `${search} | sort | uniq -c`;

/** The same count of codes by ripgrep and by grep. In each command, $0 is the list of codes and $1 the log. */
const peers = {
  file: {
    "rg, sort and uniq": counting('rg -owFf "$0" "$1"'),
    "grep, sort and uniq": counting('grep -owFf "$0" "$1"'),
  },
  gzip: { "rg -z, sort and uniq": counting('rg -zowFf "$0" "$1.gz"') },
  pipe: { "grep, sort and uniq": counting('cat "$1" | grep -owFf "$0"') },
};

export async function explain(): Promise<void> {
  const [log, list] = [join(scratch, "big.log"), join(scratch, "codes.txt")];
  writeFileSync(list, codes.join("\n"));
  // At the head of a pipeline, a missing program would pass for a quick one.
  seconds(["rg", "--version"]);
  table("Explain", "Work", "Against", "Its time (s)", "errdex (s)", "errdex, times as fast");
  const compare = (work: string, against: string, theirs: number, ours: number) =>
    row(work, against, theirs, ours, theirs / ours);
  const explainLog = errdex("explain", "--file", log, "--json");
  const ways = {
    file: explainLog,
    gzip: errdex("explain", "--file", `${log}.gz`, "--json"),
    pipe: ["sh", "-c", 'cat "$0" | "$@"', log, ...errdex("explain", "--json")],
  };
  compare(
    "One code",
    "`node -e 0`",
    repeat(21, [process.execPath, "-e", "0"]),
    repeat(21, errdex("explain", codes[0] ?? "")),
  );
  for (const [name, noise] of Object.entries({ terse, mixed })) {
    const text = logOf(200e6, noise);
    writeFileSync(log, text);
    writeFileSync(`${log}.gz`, gzipSync(text));
    for (const way of ["file", "gzip", "pipe"] as const) {
      const ours = repeat(5, ways[way]);
      for (const [peer, script] of Object.entries(peers[way]))
        compare(`200 MB of ${name} lines, ${way}`, peer, repeat(5, ["sh", "-c", script, list, log]), ours);
    }
  }
  console.log(
    `\nPeak memory on the log: ${Math.round((await secondsAndMegabytes(explainLog, packageFile(""))).megabytes)} MB`,
  );
}
