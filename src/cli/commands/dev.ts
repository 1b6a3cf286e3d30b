import { UserError } from "../../diagnostics/user-error.ts";
import { astroProject } from "../astro-project.ts";
import { relaunch } from "../relaunch.ts";
import { type RootOption, rootOrBundled } from "../root.ts";
import { workFolder } from "../work-folder.ts";

export async function run(options: RootOption & { port: string }): Promise<number> {
  const port = Number(options.port);
  if (!/^\d+$/.test(options.port) || port > 65535)
    throw new UserError(`--port must be a number up to 65535, not "${options.port}".`);
  const relaunched = await relaunch();
  if (relaunched !== undefined) return relaunched;

  const { root, home } = rootOrBundled(options);
  process.env.NODE_ENV = "development";
  const folder = workFolder(home, root, `dev server on port ${port || process.pid}`);
  const { astro, config } = await astroProject(root, folder);
  const { address } = await astro.dev({ ...config, logLevel: "error", server: { port } });
  console.log(`Serving http://localhost:${address.port}${config.base}`);
  return 0;
}
