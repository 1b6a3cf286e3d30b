import { lstatSync, mkdirSync, readdirSync, readFileSync, renameSync, rmdirSync, rmSync } from "node:fs";
import { join, posix } from "node:path";
import { UserError } from "../../../diagnostics/user-error.ts";
import { filesUnder, manifest, readManifest, writeManifest } from "../../../store/manifest.ts";
import { move } from "./move.ts";
import { staging } from "./output-folder.ts";

function* foldersOf(file: string): Generator<string> {
  for (let folder = posix.dirname(file); folder !== "."; folder = posix.dirname(folder)) yield folder;
}

/** What is at each path of `out`. Nothing is looked for behind a link, which may lead out of the site. */
function kindsIn(out: string) {
  const kinds = new Map<string, "folder" | "file" | undefined>([[".", "folder"]]);
  return function kindOf(path: string): "folder" | "file" | undefined {
    if (!kinds.has(path)) {
      const stats =
        kindOf(posix.dirname(path)) === "folder" ? lstatSync(join(out, path), { throwIfNoEntry: false }) : undefined;
      kinds.set(path, stats && (stats.isDirectory() ? "folder" : "file"));
    }
    return kinds.get(path);
  };
}

/** The files that `out` lacks, or has with other bytes. Leaving the rest spares the disk, and an upload by dates. */
function changedFiles(built: string, out: string, files: string[]): string[] {
  const kindOf = kindsIn(out);
  const isSame = (file: string) => readFileSync(join(out, file)).equals(readFileSync(join(built, file)));
  return files.filter((file) => kindOf(file) !== "file" || !isSame(file));
}

function assertNothingInTheWay(out: string, files: string[], ours: Set<string>): void {
  const kindOf = kindsIn(out);
  for (const file of files) {
    const replaced =
      kindOf(file) === "folder"
        ? [...filesUnder(out, `${file}/`)]
        : [file, ...foldersOf(file)].filter((path) => kindOf(path) === "file");
    const foreign = replaced.find((path) => !ours.has(path));
    if (!foreign) continue;
    throw new UserError(
      `The new site would overwrite ${join(out, foreign)}, which errdex did not write. Move it, and build again.`,
    );
  }
}

/** Takes these of the site's files out of `built`. The rest stay there, for the next build to reuse. */
function stage(built: string, staged: string, changed: string[]): void {
  mkdirSync(staged);
  for (const folder of new Set(changed.map((file) => posix.dirname(file)))) {
    mkdirSync(join(staged, folder), { recursive: true });
  }
  for (const file of changed) move(join(built, file), join(staged, file));
}

/** Moves each file of `from` over its namesake in `to`. Pages go last, so that what they load is there before them. */
function moveInto(from: string, to: string): void {
  const isAsset = (name: string) => Number(/assets|pagefind/.test(name));
  for (const item of readdirSync(from, { withFileTypes: true }).sort((a, b) => isAsset(b.name) - isAsset(a.name))) {
    const [source, target] = [join(from, item.name), join(to, item.name)];
    const present = lstatSync(target, { throwIfNoEntry: false });
    if (present && present.isDirectory() !== item.isDirectory()) rmSync(target, { recursive: true });
    if (present?.isDirectory() && item.isDirectory()) moveInto(source, target);
    else renameSync(source, target);
  }
}

function removeStale(out: string, stale: string[]): void {
  const kindOf = kindsIn(out);
  for (const file of stale.filter((path) => kindOf(path) === "file")) {
    rmSync(join(out, file));
    for (const folder of foldersOf(file)) {
      if (readdirSync(join(out, folder)).length) break;
      rmdirSync(join(out, folder));
    }
  }
}

/**
 * Puts the site in `built` into `out`. The folder itself stays, with its mode and all that others put in it.
 * Nothing there changes until the whole new site is on its disk. From then on there are only renames, and the
 * manifest names the files of both sites, so that the next build finishes a job that was cut short.
 */
export function replaceSite(built: string, out: string): void {
  const [files, old] = [[...filesUnder(built)], readManifest(out) ?? []];
  const [staged, fresh] = [join(out, staging), new Set(files)];
  mkdirSync(out, { recursive: true });
  const changed = changedFiles(built, out, files);
  assertNothingInTheWay(out, changed, new Set(old));
  rmSync(join(built, manifest), { force: true });
  rmSync(staged, { recursive: true, force: true });
  try {
    if (changed.length === files.length) move(built, staged);
    else stage(built, staged, changed);
    writeManifest(out, new Set([...old, ...files]));
    moveInto(staged, out);
  } finally {
    rmSync(staged, { recursive: true, force: true });
  }
  removeStale(
    out,
    old.filter((file) => !fresh.has(file)),
  );
  writeManifest(out, files);
}
