import { execFileSync } from "node:child_process";
import { folder } from "./project.ts";

/** The fixture as a repository with one commit. `changes` runs the real `errdex diff`. */
export function committed() {
  const project = folder("format-1");
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgSign=false"];
  const git = (...args) =>
    execFileSync("git", [...identity, ...args], { cwd: project.root, encoding: "utf8", stdio: "pipe" });
  const commit = () => {
    git("add", "--all");
    git("commit", "--allow-empty", "--message", "Change");
  };
  git("init", "--initial-branch", "main");
  commit();
  return {
    ...project,
    git,
    commit,
    append: (file, text) => project.write(file, project.read(file) + text),
    drop(catalog, code) {
      for (const file of [`registry/${catalog}/codes/${code}.yaml`, `content/${catalog}/${code}.md`])
        project.remove(file);
    },
    /** One line a change, with "!" after a breaking one. The exit code must agree with them. */
    changes(...args) {
      const { status, stdout, stderr } = project.run(["diff", "--format", "json", ...args]);
      if (!stdout) throw new Error(stderr);
      const { changes } = JSON.parse(stdout);
      if (status !== Number(changes.some(({ breaking }) => breaking))) throw new Error(`The exit code is ${status}.`);
      return changes.map(
        ({ code, kind, field, from, to, breaking }) =>
          `${code} ${field ?? kind} ${JSON.stringify(from)} ${JSON.stringify(to)}${breaking ? " !" : ""}`,
      );
    },
  };
}
