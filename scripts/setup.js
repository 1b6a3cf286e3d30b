// Installs what `npm start` and `npm test` need, if it is not there yet.
import { execSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { findChromium } from "./chromium.js";

/** @param {string} command */
const run = (command) => execSync(command, { stdio: "inherit" });

const installed = statSync("node_modules/.package-lock.json", { throwIfNoEntry: false });
if (!installed || installed.mtimeMs < statSync("package-lock.json").mtimeMs) run("npm ci --include=dev");
await import("./link-node.js");

if (process.argv.includes("--browser") && !findChromium()) {
  const canUseApt = process.getuid?.() === 0 && existsSync("/etc/debian_version");
  run(canUseApt ? "apt-get update -qq && apt-get install -y -qq chromium" : "playwright-core install chromium");
}
