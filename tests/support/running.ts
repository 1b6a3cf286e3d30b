import { spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";
import { cli, env } from "./project.ts";

/** The CLI as a running process, for a test that feeds it, or serves it, meanwhile. */
export function start(project, args, variables = {}) {
  const child = spawn(process.execPath, [cli, ...args], { cwd: project.root, env: { ...env, ...variables } });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].setEncoding("utf8").on("data", (text) => (output[name] += text));
  onTestFinished(() => void child.kill());
  const ended = once(child, "close").then(([status]) => ({ status, ...output }));
  return { child, ended, stdout: () => output.stdout };
}
