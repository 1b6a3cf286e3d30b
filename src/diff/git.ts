import { execa } from "execa";
import { UserError } from "../diagnostics/user-error.ts";

/** A hook sets these for the top of its work tree, and the project may be below it. */
const unset = { GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined };

type Given = { env?: Record<string, string>; input?: string };

const tryGit = (cwd: string, args: string[], { env, input = "" }: Given = {}) =>
  execa("git", args, { cwd, env: { ...unset, ...env }, reject: false, input });

export async function git(cwd: string, args: string[], given?: Given): Promise<string> {
  const { failed, stdout, stderr, code } = await tryGit(cwd, args, given);
  if (!failed) return stdout;
  const cause = code === "ENOENT" ? "git is not installed" : stderr.trim().replace(/^fatal: /, "");
  throw new UserError(
    `git cannot read the history of ${cwd}: ${cause}.\nPut that right, or give the URL or the folder of a built site.`,
  );
}

/** What ends "main...": as in git, it means where this branch left that one. */
const forkMark = "...";

async function whyMissing(root: string, name: string): Promise<string> {
  if ((await git(root, ["rev-parse", "--is-shallow-repository"])) === "true") {
    return "This is a shallow clone: run `git fetch --unshallow`, or give actions/checkout `fetch-depth: 0`.";
  }
  return name === "HEAD"
    ? "Make a first commit, or give the URL or the folder of a built site."
    : "Check the name, fetch it, or give the URL or the folder of a built site.";
}

/** The commit that a user's words name. Only its hash goes to any other command. */
export async function commitOf(root: string, revision: string): Promise<string> {
  const name = revision.endsWith(forkMark) ? revision.slice(0, -forkMark.length) : revision;
  const parse = (text: string) => tryGit(root, ["rev-parse", "--verify", "--quiet", "--end-of-options", text]);
  const object = await parse(name);
  const commit = object.failed ? object : await parse(`${object.stdout}^{commit}`);
  if (!/^[\da-f]+$/.test(commit.stdout ?? "")) {
    throw new UserError(`There is no git revision "${name}", and no built site there. ${await whyMissing(root, name)}`);
  }
  if (name === revision) return commit.stdout;
  const fork = await tryGit(root, ["merge-base", commit.stdout, "HEAD"]);
  if (fork.failed)
    throw new UserError(`git finds no commit that ${name} and HEAD share. ${await whyMissing(root, name)}`);
  return fork.stdout;
}

/** Whether the commit is off this branch's history: what it gained would look as if this branch took it away. */
export async function hasMovedOn(root: string, commit: string): Promise<boolean> {
  const fork = await tryGit(root, ["merge-base", commit, "HEAD"]);
  return !fork.failed && fork.stdout !== commit;
}
