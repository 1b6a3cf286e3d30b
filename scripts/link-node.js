// On an old Node, puts a current one first on the PATH of every npm script.
import { existsSync, rmSync, symlinkSync } from "node:fs";
import { currentNode } from "../bin/current-node.js";

const link = "node_modules/.bin/node";
const node = currentNode();
if (node !== process.execPath && !existsSync(link)) {
  rmSync(link, { force: true });
  symlinkSync(node, link);
}
