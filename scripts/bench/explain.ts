import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { packageFile } from "../../src/package.ts";
import { codes, logOf, mixed, terse } from "./logs.ts";
import { errdex, median, row, scratch, seconds, secondsAndMegabytes, table } from "./measure.ts";

const root = packageFile("");
const [log, list] = [join(scratch, "big.log"), join(scratch, "codes.txt")];

/** In a script, $0 is the list of codes and $1 the log. */
const shell = (script: string) => ["sh", "-c", script, list, log];
const counted = (search: string) => shell(`${search} | sort | uniq -c`);
const explaining = (...args: string[]) => errdex("explain", "--json", ...args);

/** Each way to read a log, by errdex and by its peers, which count the same codes. */
const ways = {
  file: {
    ours: explaining(log),
    peers: { rg: counted('rg -owFf "$0" "$1"'), grep: counted('grep -owFf "$0" "$1"') },
  },
  gzip: { ours: explaining(`${log}.gz`), peers: { "rg -z": counted('rg -zowFf "$0" "$1.gz"') } },
  pipe: {
    ours: [...shell('log=$1; shift; cat "$log" | "$@"'), ...explaining()],
    peers: { grep: counted('cat "$1" | grep -owFf "$0"') },
  },
};

/** The two run in turns, so that a busy moment slows both. */
function compare(work: string, peer: string, theirs: string[], ours: string[], runs: number) {
  const turns = Array.from({ length: runs }, () => ({ theirs: seconds(theirs, root), ours: seconds(ours, root) }));
  const [their, our] = [median(turns.map(({ theirs }) => theirs)), median(turns.map(({ ours }) => ours))];
  row(work, peer, their, our, their / our);
}

export async function explain(): Promise<void> {
  writeFileSync(list, codes.join("\n"));
  // At the head of a pipeline, a missing program would pass for a quick one.
  seconds(["rg", "--version"]);
  table("Explain", "Work", "Against", "Its time (s)", "errdex (s)", "errdex, times as fast");
  compare("One code", "`node -e 0`", [process.execPath, "-e", "0"], errdex("explain", codes[0] ?? ""), 21);
  for (const [name, noise] of Object.entries({ terse, mixed })) {
    const text = logOf(200e6, noise);
    writeFileSync(log, text);
    writeFileSync(`${log}.gz`, gzipSync(text));
    for (const [way, { ours, peers }] of Object.entries(ways))
      for (const [peer, theirs] of Object.entries(peers))
        compare(`200 MB of ${name} lines, ${way}`, `${peer}, sort and uniq`, theirs, ours, 5);
  }
  const { megabytes } = await secondsAndMegabytes(ways.file.ours, root);
  console.log(`\nPeak memory on the file: ${Math.round(megabytes)} MB`);
}
