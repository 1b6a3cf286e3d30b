import { realpathSync, statSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { convertPathToPattern, globby } from "globby";
import type { Project } from "../catalog/model.ts";
import { UserError } from "../diagnostics/user-error.ts";
import { manifest } from "../store/manifest.ts";

export const pathFrom = (from: string, path: string) => relative(from, path).replaceAll(sep, "/");

/** "vendor" and "*.snap" match at any depth, as in .gitignore; a pattern with a slash is from `cwd`. */
const asGlobs = (pattern: string) => {
  const glob = pattern.replace(/^\.\/|\/$/g, "");
  return (glob.includes("/") ? [glob] : [`**/${glob}`]).flatMap((start) => [start, `${start}/**`]);
};

/** What is in a folder and is not ignored. From `cwd` where possible, so that its .gitignore counts with or without a repository. */
async function entriesOf(folder: string, cwd: string, ignored: string[]) {
  const within = pathFrom(cwd, folder);
  const [from, pattern] =
    within.startsWith("..") || !within ? [folder, "**"] : [cwd, `${convertPathToPattern(within)}/**`];
  const ignore = [".git", "node_modules", ...ignored].flatMap(asGlobs);
  const found = await globby(pattern, {
    cwd: from,
    ignore,
    gitignore: true,
    dot: true,
    followSymbolicLinks: false,
    onlyFiles: false,
    objectMode: true,
  });
  return found
    .filter(({ dirent }) => !dirent.isDirectory())
    .map(({ path, dirent }) => ({ path: resolve(from, path), isLink: dirent.isSymbolicLink() }));
}

/** The files under `paths`, each once, through any links, without built sites or the project's own registry and pages. */
export async function sourceFiles({ root, catalogs }: Project, paths: string[], cwd: string, ignored: string[]) {
  const excluded = [join(root, "registry"), ...catalogs.map(({ id }) => join(root, "content", id))];
  const [files, deadLinks, seen] = [[] as string[], [] as string[], new Set<string>()];
  const queue = paths.map((path) => resolve(cwd, path));
  for (const [place, path] of queue.entries()) {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats && place < paths.length) throw new UserError(`There is nothing at ${paths[place]} to scan.`);
    if (!stats) deadLinks.push(path);
    if (!stats || seen.has(realpathSync(path))) continue;
    const real = realpathSync(path);
    seen.add(real);
    if (stats.isFile()) files.push(path);
    if (!stats.isDirectory()) continue;

    const entries = await entriesOf(path, cwd, ignored);
    excluded.push(
      ...entries.filter((entry) => entry.path.endsWith(manifest)).map((entry) => resolve(entry.path, "..")),
    );
    for (const entry of entries.filter((each) => !excluded.some((folder) => each.path.startsWith(folder + sep)))) {
      const target = join(real, relative(path, entry.path));
      if (entry.isLink && !seen.has(`link ${target}`)) queue.push(entry.path);
      if (!entry.isLink && !seen.has(target)) files.push(entry.path);
      seen.add(entry.isLink ? `link ${target}` : target);
    }
  }
  return { files: files.sort(), deadLinks };
}
