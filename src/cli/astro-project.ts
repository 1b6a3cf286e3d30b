import { join } from "node:path";
import type { AstroInlineConfig } from "astro";
import { packageFile } from "../package.ts";
import type { ErrdexOptions } from "../site/node/options.ts";
import { printable } from "../text/printable.ts";
import { modulesFolder } from "./work-folder.ts";

/** Moves into a work folder, and gives Astro and the settings for the site of `root`. */
export async function astroProject(root: string, folder: string, overrides = {}, options: ErrdexOptions = {}) {
  process.chdir(folder);
  Object.assign(process.env, { ASTRO_TELEMETRY_DISABLED: "1", ASTRO_DISABLE_UPDATE_CHECK: "true" });
  // Astro and Vite would let variables of these names, set for some other purpose, override the site's own settings.
  for (const name of ["BASE_URL", "SITE", "ASSETS_PREFIX", "MODE", "DEV", "PROD", "SSR", "VITEST"])
    delete process.env[name];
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
      ...site.astro.vite,
      cacheDir: join(folder, "vite"),
      server: { fs: { allow: [folder, root, packageFile(""), modulesFolder()] } },
    },
    integrations: [starlight({ ...site.starlight, plugins: [errdex({ ...site.plugin, ...options, log })] })],
  };
  return { astro, config, built: join(folder, "dist") };
}
