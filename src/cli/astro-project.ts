import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { AstroInlineConfig } from "astro";
import { currentNode } from "../../bin/current-node.js";
import { printable } from "../check/report.ts";
import { packageFile, version } from "../package.ts";

/** If this Node is too old for Astro, runs the command again on one that is not, and gives its exit code. */
export async function relaunch(): Promise<number | undefined> {
  const node = currentNode();
  if (node === process.execPath) return undefined;
  const child = spawn(node, process.argv.slice(1), { stdio: "inherit" });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(signal, () => child.kill(signal));
  const [code] = await once(child, "exit");
  return code ?? 130;
}

const fileOf = (specifier: string) => fileURLToPath(import.meta.resolve(specifier));
const modules = dirname(dirname(fileOf("astro/package.json")));

function link(target: string, path: string): void {
  mkdirSync(dirname(path), { recursive: true });
  rmSync(path, { force: true });
  symlinkSync(target, path, "junction");
}

/**
 * Astro wants a project of its own. It gets one in the cache of the user's, one per `purpose` so that runs at
 * the same time keep apart, with a link to the packages that errdex was installed with.
 */
function workFolder(home: string, purpose: string): string {
  const name = createHash("sha1")
    .update(`${purpose} ${version} ${packageFile("")}`)
    .digest("hex")
    .slice(0, 12);
  const folder = join(realpathSync(home), "node_modules/.cache/errdex", name);
  link(modules, join(folder, "node_modules"));
  const dependencies = { astro: "*", "@astrojs/starlight": "*" };
  writeFileSync(join(folder, "package.json"), JSON.stringify({ type: "module", private: true, dependencies }));
  writeFileSync(join(folder, ".gitignore"), "*\n");
  // Astro takes a component under another top-level folder than its root (/opt and /home) for a path
  // inside the root. These links make that path exist.
  for (const components of [packageFile("src/site"), dirname(fileOf("@astrojs/starlight")), join(modules, "astro")]) {
    if (components.startsWith("/") && components.split("/")[1] !== folder.split("/")[1])
      link(components, join(folder, components));
  }
  return realpathSync(folder);
}

/** Moves into a work folder under `home`, and gives Astro and the settings for the site of `root`. */
export async function astroProject(root: string, home: string, purpose: string, overrides = {}) {
  const folder = workFolder(home, `${root} ${purpose}`);
  process.chdir(folder);
  process.env.ASTRO_TELEMETRY_DISABLED = "1";
  const [astro, { default: starlight }, { default: errdex, standalone }] = await Promise.all([
    import("astro"),
    import("@astrojs/starlight"),
    import("../index.ts"),
  ]);
  const site = standalone(root, overrides);
  const log = (message: string) => console.error(printable(message));
  const config: AstroInlineConfig = {
    ...site.astro,
    configFile: false,
    root: folder,
    cacheDir: join(folder, "cache"),
    outDir: join(folder, "dist"),
    logLevel: "silent",
    vite: {
      cacheDir: join(folder, "vite"),
      server: { fs: { allow: [folder, root, packageFile(""), modules] } },
    },
    integrations: [starlight({ ...site.starlight, plugins: [errdex({ ...site.plugin, log })] })],
  };
  return { astro, config, built: join(folder, "dist") };
}
