import { currentNode } from "../../bin/current-node.js";

/** If this Node is too old for Astro, runs the command again on one that is not, and gives its exit code. */
export async function relaunch(): Promise<number | undefined> {
  const node = currentNode();
  if (node === process.execPath) return undefined;
  const { execa } = await import("execa");
  return (await execa(node, process.argv.slice(1), { stdio: "inherit", reject: false })).exitCode ?? 130;
}
