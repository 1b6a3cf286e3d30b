import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { reporters } from "../diagnostics/reporters.ts";
import { UserError } from "../diagnostics/user-error.ts";
import { loadProject } from "../store/load.ts";
import { type RecordsByCatalog, recordsOf } from "./code-record.ts";
import { git } from "./git.ts";

const folders = ["registry", "content"];

/** The user's own settings would leave files out of the copy, or leave files of git's in their repository. */
const plainIndex = ["core.sparseCheckout", "core.splitIndex", "core.fsmonitor"].flatMap((key) => [
  "-c",
  `${key}=false`,
]);

/** The project's folders that the commit has. What a link or a submodule led to at the time cannot be had from it. */
async function foldersAt(root: string, revision: string, commit: string): Promise<string[]> {
  const listing = await git(root, ["ls-tree", "-r", "-z", "--end-of-options", commit, ...folders]);
  const items = listing.split("\0").map((item) => ({ mode: item, path: item.slice(item.indexOf("\t") + 1) }));
  const wouldBeRead = (path: string) => /(\/|^)[^./]+$|\.(ya?ml|md)$/i.test(path) && !path.includes("/.");
  const linked = items.find(({ mode, path }) => /^1[26]0000/.test(mode) && wouldBeRead(path));
  if (linked) {
    throw new UserError(
      `At ${revision}, ${linked.path} is a link or a submodule, which diff does not follow. Compare with a built site.`,
    );
  }
  return folders.filter((folder) => items.some(({ path }) => path.startsWith(`${folder}/`)));
}

/** Copies folders of a commit through an index of its own, so the user's index and work tree are never touched. */
async function copyOut(root: string, commit: string, names: string[], scratch: string): Promise<string> {
  const [env, copy] = [{ GIT_INDEX_FILE: join(scratch, "index") }, join(scratch, "project")];
  const top = await git(root, ["rev-parse", "--show-toplevel"]);
  for (const name of names)
    await git(root, [...plainIndex, "read-tree", `--prefix=${name}/`, `${commit}:./${name}`], env);
  await git(top, [...plainIndex, "checkout-index", "--all", `--prefix=${copy}/`], env);
  return copy;
}

/** The codes that a commit has in the project's folder, or nothing if it has no registry there. */
export async function gitSnapshot(
  root: string,
  revision: string,
  commit: string,
): Promise<RecordsByCatalog | undefined> {
  const names = await foldersAt(root, revision, commit);
  if (!names.includes("registry")) return undefined;
  const scratch = mkdtempSync(join(tmpdir(), "errdex-diff-"));
  try {
    const { catalogs, diagnostics } = loadProject(await copyOut(root, commit, names, scratch));
    const faults = diagnostics.filter(({ rule }) => rule !== "stray-file");
    if (faults.length) {
      const listed = reporters.text(faults, { all: true });
      throw new UserError(
        `The project cannot be read at ${revision}, so nothing was compared. Give another revision, or a built site.\n\n${listed}`,
      );
    }
    return new Map(catalogs.map((catalog) => [catalog.id, recordsOf(catalog)]));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
