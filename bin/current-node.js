// Plain JavaScript with no dependencies: set-up runs this before anything is installed or compiled.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

const { engines } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
const needed = engines.node.replace(">=", "");

export const userCache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "errdex");

/** @param {string} message */
function refuse(message) {
  console.error(message);
  process.exit(1);
}

/** The path of a Node that Astro runs on: this one, or else one from conda-forge. Without either, it exits. */
export function currentNode() {
  if (process.versions.node.localeCompare(needed, "en", { numeric: true }) >= 0) return process.execPath;
  const prefix = join(userCache, "node-24");
  const node = join(prefix, process.platform === "win32" ? "node.exe" : "bin/node");
  const reason = `Astro needs Node ${needed} or later, and this is ${process.versions.node}`;
  if (!existsSync(node)) {
    if (process.env.ERRDEX_NO_DOWNLOAD)
      refuse(`${reason}. Install a later Node: ERRDEX_NO_DOWNLOAD forbids fetching one.`);
    if (spawnSync("micromamba", ["--version"]).error)
      refuse(`${reason}. Install a later Node, or micromamba so that errdex can fetch one.`);
    console.error(
      `${reason}. Downloading Node 24 from conda-forge into ${prefix}, where it takes about 175 MB. Set ERRDEX_NO_DOWNLOAD=1 to forbid this.`,
    );
    const create = [
      "create",
      "--yes",
      "--quiet",
      "--prefix",
      prefix,
      "--override-channels",
      "-c",
      "conda-forge",
      "nodejs=24",
    ];
    spawnSync("micromamba", create, { stdio: ["ignore", "ignore", "inherit"] });
    if (!existsSync(node)) refuse(`The download failed. Install Node ${needed} or later.`);
  }
  console.error(`${reason}: using Node 24 from conda-forge.`);
  return node;
}
