import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
} from "node:fs";
import { basename, dirname, join, posix, sep } from "node:path";
import { UserError } from "../../../diagnostics/user-error.ts";
import { filesUnder, manifest, readManifest, writeManifest } from "../../../store/manifest.ts";
import { moveFolder } from "./move-folder.ts";

/** The new site waits here, inside the output folder, which may be a disk of its own. */
const staging = ".errdex-new";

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

/** Moves these files of `from` over their namesakes in `to`. Pages go last, so that what they load is there first. */
function moveInto(from: string, to: string, files: string[]): void {
  const wanted = new Set(files.flatMap((file) => [file, ...foldersOf(file)]));
  const isAsset = (name: string) => Number(/assets|pagefind/.test(name));
  function moveFrom(folder: string): void {
    const items = readdirSync(join(from, folder), { withFileTypes: true });
    for (const item of items.sort((a, b) => isAsset(b.name) - isAsset(a.name))) {
      const path = posix.join(folder, item.name);
      if (!wanted.has(path)) continue;
      const present = lstatSync(join(to, path), { throwIfNoEntry: false });
      if (present && present.isDirectory() !== item.isDirectory()) rmSync(join(to, path), { recursive: true });
      if (present?.isDirectory() && item.isDirectory()) moveFrom(path);
      else renameSync(join(from, path), join(to, path));
    }
  }
  moveFrom(".");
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
    moveFolder(built, staged);
    writeManifest(out, new Set([...old, ...files]));
    moveInto(staged, out, changed);
  } finally {
    rmSync(staged, { recursive: true, force: true });
  }
  removeStale(
    out,
    old.filter((file) => !fresh.has(file)),
  );
  writeManifest(out, files);
}
