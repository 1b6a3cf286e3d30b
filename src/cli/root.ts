import { existsSync, readdirSync, statSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { UserError } from "../diagnostics/user-error.ts";
import { packageFile } from "../package.ts";

export interface RootOption {
  root?: string;
}

/** A path from the current folder, as a diagnostic spells it. */
export const fromHere = (path: string) => relative(".", path).replaceAll(sep, "/");

/** Many a repository has a folder named registry that is none of errdex's. */
const hasCatalog = (folder: string) =>
  statSync(join(folder, "registry"), { throwIfNoEntry: false })?.isDirectory() &&
  readdirSync(join(folder, "registry")).some((id) =>
    ["yaml", "yml"].some((type) => existsSync(join(folder, "registry", id, `catalog.${type}`))),
  );

/** The current folder or the nearest one above it that holds a project, within the same repository. */
export function nearestRoot(folder = resolve(".")): string | undefined {
  if (hasCatalog(folder)) return folder;
  return dirname(folder) === folder || existsSync(join(folder, ".git")) ? undefined : nearestRoot(dirname(folder));
}

export function projectRoot({ root = nearestRoot() ?? "." }: RootOption): string {
  if (existsSync(join(root, "registry"))) return resolve(root);
  throw new UserError(
    `There is no registry/ in ${resolve(root)}. Run \`errdex init\` or \`errdex import\` there, or pass --root.`,
  );
}

/** For the commands that fall back on the catalogs that come with errdex. What they write goes under `home`. */
export function rootOrBundled(options: RootOption): { root: string; home: string } {
  if (options.root !== undefined || existsSync("registry") || nearestRoot()) {
    const root = projectRoot(options);
    return { root, home: root };
  }
  console.error("There is no registry/ here, so errdex is using its bundled catalogs.");
  return { root: resolve(packageFile("")), home: process.cwd() };
}
