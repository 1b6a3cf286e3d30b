import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, realpathSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { userCache } from "../../bin/current-node.js";
import { UserError } from "../diagnostics/user-error.ts";
import { packageFile, version } from "../package.ts";
import { lockFolder } from "./lock.ts";

/** The node_modules that errdex's dependencies are in. */
export const modules = dirname(dirname(fileURLToPath(import.meta.resolve("astro/package.json"))));

const keptMs = 7 * 24 * 3600 * 1000;

/**
 * Astro loses the styles of a component that is under another top-level folder than its root (/opt and /home).
 * So the cache is the project's own only if errdex is installed under the same one.
 */
function cacheFolder(home: string): string {
  const top = (path: string) => (sep === "/" ? path.split(sep)[1] : "");
  const installed = packageFile("").includes(`${sep}node_modules${sep}`);
  const beside = join(installed ? dirname(packageFile("")) : modules, ".cache/errdex");
  const places = [join(realpathSync(home), "node_modules/.cache/errdex"), join(userCache, "sites"), beside];
  const cache = places.find((place) => top(place) === top(modules)) ?? beside;
  try {
    mkdirSync(cache, { recursive: true });
    writeFileSync(join(cache, ".gitignore"), "*\n");
  } catch {
    throw new UserError(
      `errdex cannot write its cache at ${cache}. Install errdex in the project, and run it from there.`,
    );
  }
  return realpathSync(cache);
}

/** Astro wants a project of its own. It gets one per `job`, and has it to itself. */
export function workFolder(home: string, root: string, job: string): string {
  const cache = cacheFolder(home);
  for (const old of readdirSync(cache).map((name) => join(cache, name))) {
    const used = statSync(old, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (Date.now() - used > keptMs) rmSync(old, { recursive: true, force: true });
  }
  const folder = join(
    cache,
    createHash("sha1").update(`${root} ${job} ${version} ${modules}`).digest("hex").slice(0, 12),
  );
  mkdirSync(folder, { recursive: true });
  lockFolder(folder, job);
  const dependencies = { astro: "*", "@astrojs/starlight": "*" };
  writeFileSync(join(folder, "package.json"), JSON.stringify({ type: "module", private: true, dependencies }));
  rmSync(join(folder, "node_modules"), { force: true });
  symlinkSync(modules, join(folder, "node_modules"), "junction");
  return folder;
}
