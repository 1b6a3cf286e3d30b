import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { UserError } from "../../../diagnostics/user-error.ts";
import { readManifest } from "../../../store/manifest.ts";

/** The new site waits here, inside the output folder, which may be a disk of its own. */
export const staging = ".errdex-new";

const realPath = (path: string): string =>
  existsSync(path) ? realpathSync(path) : join(realPath(dirname(path)), basename(path));

/** The real path of an output folder that errdex may write in. */
export function outputFolder(root: string, wanted: string): string {
  const out = realPath(wanted);
  for (const name of ["public", "registry", "content"]) {
    if (!`${out}${sep}`.startsWith(realPath(join(root, name)) + sep)) continue;
    throw new UserError(
      `${wanted} is in ${name}/, which the site is built from, so nothing was built. Give --out a folder outside it.`,
    );
  }
  const isEmpty = () =>
    statSync(out).isDirectory() && readdirSync(out).every((name) => name === staging || name === "lost+found");
  if (!existsSync(out) || readManifest(out) || isEmpty()) return out;
  throw new UserError(
    `${out} holds files that errdex did not write, so nothing was built. Give --out a new or empty folder.`,
  );
}
