import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, sep } from "node:path";
import { userCache } from "../../bin/current-node.js";
import { UserError } from "../diagnostics/user-error.ts";
import { version } from "../package.ts";
import { lockFolder } from "./lock.ts";

/** Where a package that errdex runs with really is. Not every package manager puts them side by side. */
function packageFolder(name: string): string {
  if (process.versions.pnp) {
    throw new UserError("errdex cannot build under Yarn's Plug'n'Play. Set nodeLinker: node-modules in .yarnrc.yml.");
  }
  const folders = createRequire(import.meta.url).resolve.paths(name) ?? [];
  const found = folders.map((folder) => join(folder, name)).find(existsSync);
  if (found) return realpathSync(found);
  throw new UserError(`errdex needs ${name} to make a site. Install astro and @astrojs/starlight beside it.`);
}

/** The outermost node_modules that Astro is in, which holds all that Astro imports. */
export const modulesFolder = () => packageFolder("astro").replace(/(?<=[/\\]node_modules)[/\\].*/, "");

const keptMs = 7 * 24 * 3600 * 1000;

/**
 * Astro loses the styles of a component that is under another top-level folder than its root (/opt and /home).
 * So the cache is the project's own only if errdex is installed under the same one.
 */
function cacheFolder(home: string): string {
  const top = (path: string) => (sep === "/" ? path.split(sep)[1] : "");
  const modules = modulesFolder();
  const beside = join(modules, ".cache/errdex");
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
  const packages = ["astro", "@astrojs/starlight"].map((name) => ({ name, folder: packageFolder(name) }));
  const identity = JSON.stringify([root, job, version, packages]);
  const folder = join(cache, createHash("sha1").update(identity).digest("hex").slice(0, 12));
  mkdirSync(folder, { recursive: true });
  lockFolder(folder, job);
  const dependencies = Object.fromEntries(packages.map(({ name }) => [name, "*"]));
  writeFileSync(join(folder, "package.json"), JSON.stringify({ type: "module", private: true, dependencies }));
  for (const { name, folder: target } of packages) {
    const link = join(folder, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    rmSync(link, { force: true });
    symlinkSync(target, link, "junction");
  }
  return folder;
}
