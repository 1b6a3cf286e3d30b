import { spawn, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { afterAll, onTestFinished } from "vitest";
import { folder, repository } from "./project.ts";

/** A user's shell has none of the variables that npm and Vitest set for this run. */
export const shellEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(npm_(?!config_)|npm_config_local_prefix|NODE_ENV|VITEST|TEST|BASE_URL|MODE|DEV|PROD|SSR)/.test(name),
    ),
  ),
  ASTRO_TELEMETRY_DISABLED: "1",
  ASTRO_DISABLE_UPDATE_CHECK: "true",
};

/** Starts a server for one test, and gives the first local address that it prints. */
export function startServer(args, options) {
  const server = spawn(process.execPath, args, { env: shellEnv, ...options });
  onTestFinished(() => void server.kill());
  let printed = "";
  return new Promise((resolve, reject) => {
    function read(text) {
      printed += stripVTControlCharacters(String(text));
      const [url] = /http:\/\/(localhost|127\.0\.0\.1):\d+[\w/]*/.exec(printed) ?? [];
      if (url) resolve(url);
    }
    for (const stream of [server.stdout, server.stderr]) stream.on("data", read);
    server.on("exit", () => reject(new Error(printed)));
  });
}

/** Gives a folder the sources of a Starlight site, with a catalog in errors/, and the means to configure and build it. */
export function asStarlightSite(site, astro = site.path("node_modules/astro/bin/astro.mjs")) {
  cpSync(join(repository, "tests/fixtures/starlight-site"), site.root, { recursive: true });
  cpSync(join(repository, "tests/fixtures/format-1"), site.path("errors"), { recursive: true });
  const tryBuild = () => {
    const { status, stdout, stderr } = spawnSync(process.execPath, [astro, "build"], { cwd: site.root, env: shellEnv });
    return { status, output: `${stdout}${stderr}` };
  };
  return {
    ...site,
    /** Each of these is JavaScript. */
    configure: ({ imports = "", astro = "", starlight = "", plugins = "" }) =>
      site.write(
        "astro.config.mjs",
        `import starlight from "@astrojs/starlight";
        import errdex from "errdex";
        ${imports}
        export default { integrations: [starlight({ title: "Manual", plugins: [${plugins}], ${starlight} })], ${astro} };`,
      ),
    tryBuild,
    build() {
      const { status, output } = tryBuild();
      if (status !== 0) throw new Error(output);
    },
    dev: () =>
      startServer(["--input-type=module", "-e", 'import { dev } from "astro"; await dev({ server: { port: 0 } });'], {
        cwd: site.root,
      }),
  };
}

/** Gives a function that makes Starlight sites. They are inside this checkout, and so have its packages. */
export function useStarlightSites() {
  const parent = join(repository, ".hosts");
  const made = [];
  afterAll(() => {
    for (const root of made) rmSync(root, { recursive: true });
  });
  return () => {
    mkdirSync(parent, { recursive: true });
    const site = folder(undefined, parent);
    made.push(site.root);
    // Astro compiles only the plugins that a site lists.
    const names = [
      "astro",
      "errdex",
      "@astrojs/starlight",
      "@astrojs/starlight-docsearch",
      "starlight-sidebar-topics",
      "starlight-links-validator",
    ];
    const dependencies = Object.fromEntries(names.map((name) => [name, "*"]));
    site.write("package.json", JSON.stringify({ type: "module", dependencies }));
    mkdirSync(site.path("node_modules"));
    symlinkSync(repository, site.path("node_modules/errdex"), "junction");
    return asStarlightSite(site, join(repository, "node_modules/astro/bin/astro.mjs"));
  };
}
