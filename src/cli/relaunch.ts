import { spawn } from "node:child_process";
import { once } from "node:events";
import { currentNode } from "../../bin/current-node.js";

/** If this Node is too old for Astro, runs the command again on one that is not, and gives its exit code. */
export async function relaunch(): Promise<number | undefined> {
  const node = currentNode();
  if (node === process.execPath) return undefined;
  const child = spawn(node, process.argv.slice(1), { stdio: "inherit" });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(signal, () => child.kill(signal));
  const [code] = await once(child, "exit");
  return code ?? 130;
}
