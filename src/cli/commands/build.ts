import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Project } from "../../catalog/model.ts";
import { UserError } from "../../diagnostics/user-error.ts";
import { inWorker } from "../../in-worker.ts";
import { clearLeftovers } from "../../site/node/build/leftovers.ts";
import { outputFolder } from "../../site/node/build/output-folder.ts";
import { replaceSite } from "../../site/node/build/replace-site.ts";
import { recordPublished } from "../../store/published.ts";
import type { ReadProject } from "../../store/read-project.ts";
import { astroProject } from "../astro-project.ts";
import { relaunch } from "../relaunch.ts";
import { type RootOption, rootOrBundled } from "../root.ts";
import { assertSiteUrl } from "../site-url.ts";
import { workFolder } from "../work-folder.ts";

interface Options extends RootOption {
  out?: string;
  site?: string;
  base?: string;
}

export async function run(options: Options): Promise<number> {
  const { site, base } = options;
  assertSiteUrl(site);
  if (base && !/^[\w/.~-]+$/.test(base)) throw new UserError(`--base must be a path, such as /errors, not "${base}".`);
  const relaunched = await relaunch();
  if (relaunched !== undefined) return relaunched;

  const { root, home } = rootOrBundled(options);
  const wanted = resolve(options.out ?? join(home, "dist"));
  const out = outputFolder(root, wanted);

  process.env.NODE_ENV = "production";
  let project: Project | undefined;
  const folder = workFolder(home, root, `build of ${out}`);
  const plugin = {
    read: inWorker<ReadProject>("store/read-worker", { root, cacheFile: join(folder, "parsed.json") }),
    onBuilt(rendered: Project) {
      project = rendered;
    },
  };
  const { astro, config, built } = await astroProject(root, folder, { site, base }, plugin);
  // A build that was cut short has cached pages that its manifest does not know of.
  const unfinished = `${built}.unfinished`;
  const force = existsSync(unfinished);
  writeFileSync(unfinished, "");
  clearLeftovers(built, await plugin.read);
  await astro.build({ ...config, force, vite: { ...config.vite, build: { emptyOutDir: false } } });
  rmSync(unfinished);
  // Astro has built aside, so that only a whole site replaces the last one.
  // With a listener, a signal waits for the renames to end.
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(130));
  replaceSite(built, out);
  if (project) recordPublished(project, console.error);
  const address = config.site ? ` for ${config.site}${config.base}` : "";
  console.error(`Built ${wanted}${address} in ${process.uptime().toFixed(1)} s.`);
  return 0;
}
