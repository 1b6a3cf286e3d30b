// On an old Node, puts a current one first on the PATH of every npm script.
import { copyFileSync, existsSync, rmSync, symlinkSync } from "node:fs";
import { currentNode } from "../bin/current-node.js";

const onWindows = process.platform === "win32";
const link = `node_modules/.bin/${onWindows ? "node.exe" : "node"}`;
const node = currentNode();
if (node !== process.execPath && !existsSync(link)) {
  rmSync(link, { force: true });
  // Windows lets only some users make a link to a file.
  (onWindows ? copyFileSync : symlinkSync)(node, link);
}
