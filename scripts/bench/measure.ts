import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { packageFile } from "../../src/package.ts";

export const cli = packageFile("bin/errdex.js");

/** Under the checkout, so that plain Starlight finds the same packages as errdex. */
export const scratch = packageFile(".bench");

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

const env = { ...process.env, ASTRO_TELEMETRY_DISABLED: "1" };

/** The wall seconds that a command takes. */
export function seconds([program = "", ...args]: string[], cwd = scratch): number {
  const start = performance.now();
  const { status, stderr } = spawnSync(program, args, { cwd, env, stdio: ["ignore", "ignore", "pipe"] });
  if (status !== 0) throw new Error(`${[program, ...args].join(" ")} failed:\n${stderr}`);
  return (performance.now() - start) / 1000;
}

/** Wall seconds, and the peak of the memory held by the command and all that it starts. Linux only. */
export async function secondsAndMegabytes([program = "", ...args]: string[], cwd = scratch) {
  const start = performance.now();
  const child = spawn(program, args, { cwd, env, stdio: "ignore", detached: true });
  let megabytes = 0;
  const timer = setInterval(() => {
    const sizes = spawnSync("ps", ["-o", "rss=", "-g", String(child.pid)], { encoding: "utf8" }).stdout;
    megabytes = Math.max(megabytes, sizes.split("\n").reduce((sum, size) => sum + Number(size), 0) / 1024);
  }, 100);
  const [status] = await once(child, "exit");
  clearInterval(timer);
  if (status !== 0) throw new Error(`${[program, ...args].join(" ")} failed.`);
  return { seconds: (performance.now() - start) / 1000, megabytes };
}

export const errdex = (...args: string[]) => [process.execPath, cli, ...args];

export function row(...cells: (string | number)[]): void {
  const shown = cells.map((cell) => (typeof cell === "number" ? Number(cell.toPrecision(3)) : cell));
  console.log(`| ${shown.join(" | ")} |`);
}

export function table(title: string, ...columns: string[]): void {
  console.log(`\n## ${title}\n`);
  row(...columns);
  row(...columns.map(() => "---"));
}

/** The numbers of codes that commands are timed at, and how many runs each median is of. */
export const sizes = [
  { size: 300, runs: 3 },
  { size: 2000, runs: 3 },
  { size: 20000, runs: 1 },
];
