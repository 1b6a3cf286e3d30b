import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { UserError } from "../catalog/diagnostic.ts";
import { packageFile } from "../package.ts";

export interface RootOption {
  root?: string;
}

export function projectRoot({ root = "." }: RootOption): string {
  if (existsSync(join(root, "registry"))) return resolve(root);
  throw new UserError(
    `There is no registry/ in ${resolve(root)}. Run \`errdex init\` or \`errdex import\` there, or pass --root.`,
  );
}

/** For the commands that fall back on the catalogs that come with errdex. */
export function rootOrBundled(options: RootOption): { root: string; bundled: boolean } {
  if (options.root !== undefined || existsSync("registry")) return { root: projectRoot(options), bundled: false };
  console.error("There is no registry/ here, so errdex is using its bundled catalogs.");
  return { root: resolve(packageFile("")), bundled: true };
}
