import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { reporters } from "../diagnostics/reporters.ts";
import { UserError } from "../diagnostics/user-error.ts";
import { loadProject } from "../store/load.ts";
import { type RecordsByCatalog, recordsByCatalog } from "./code-record.ts";
import { git } from "./git.ts";
import { filesAt, type GitFile } from "./git-files.ts";

const folders = ["registry", "content"];

/** The user's own settings would leave files out of the copy, or leave files of git's in their repository. */
const plainIndex = ["core.sparseCheckout", "core.splitIndex", "core.fsmonitor"].flatMap((key) => [
  "-c",
  `${key}=false`,
]);

/** Copies files of a commit through an index of its own, so the user's index and work tree are never touched. */
async function copyOut(root: string, files: GitFile[], scratch: string): Promise<string> {
  const [env, copy] = [{ GIT_INDEX_FILE: join(scratch, "index") }, join(scratch, "project")];
  const top = await git(root, ["rev-parse", "--show-toplevel"]);
  const input = files.map(({ mode, id, path }) => `${mode} ${id}\t${path}\0`).join("");
  await git(top, [...plainIndex, "update-index", "-z", "--index-info"], { env, input });
  await git(top, [...plainIndex, "checkout-index", "--all", `--prefix=${copy}/`], { env });
  return copy;
}

/** The catalogs that a commit has in the project's folder, or nothing if it has no registry there. */
export async function gitSnapshot(
  root: string,
  revision: string,
  commit: string,
): Promise<RecordsByCatalog | undefined> {
  const files = await filesAt(root, revision, commit, folders);
  if (!files.some(({ path }) => path.startsWith("registry/"))) return undefined;
  const scratch = mkdtempSync(join(tmpdir(), "errdex-diff-"));
  try {
    const { catalogs, diagnostics } = loadProject(await copyOut(root, files, scratch));
    const faults = diagnostics.filter(({ rule }) => rule !== "stray-file");
    if (faults.length) {
      const listed = reporters.text(faults, { all: true });
      throw new UserError(
        `The project cannot be read at ${revision}, so nothing was compared. Give another revision, or a built site.\n\n${listed}`,
      );
    }
    return recordsByCatalog(catalogs);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
