import { cpSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { UserError } from "../../../diagnostics/user-error.ts";
import { foreignFiles, hasManifest } from "./manifest.ts";
import { moveFolder } from "./move-folder.ts";

export function assertReplaceable(out: string): void {
  if (!existsSync(out) || hasManifest(out)) return;
  if (statSync(out).isDirectory() && !readdirSync(out).length) return;
  throw new UserError(
    `${out} holds files that errdex did not write, so nothing was built. Give --out a new or empty folder.`,
  );
}

/** Puts the site in `built` at `out` with two renames, keeping any file that someone added to the last one. */
export function replaceSite(built: string, out: string): void {
  assertReplaceable(out);
  for (const file of hasManifest(out) ? foreignFiles(out) : []) {
    if (existsSync(join(built, file))) {
      throw new UserError(
        `The new site would overwrite ${join(out, file)}, which errdex did not write. Move it, and build again.`,
      );
    }
    cpSync(join(out, file), join(built, file), { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
  }
  const beside = (role: string) => join(dirname(out), `.${basename(out)}.errdex-${role}-${process.pid}`);
  mkdirSync(dirname(out), { recursive: true });
  // With a listener, a signal waits for this function to return.
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(130));
  try {
    moveFolder(built, beside("new"));
    if (existsSync(out)) renameSync(out, beside("old"));
    renameSync(beside("new"), out);
    rmSync(beside("old"), { recursive: true, force: true });
  } finally {
    rmSync(beside("new"), { recursive: true, force: true });
  }
}
