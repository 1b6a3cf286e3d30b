import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Block } from "../catalog/block.ts";
import { type Catalog, type Project, registered } from "../catalog/model.ts";
import { blocksOf } from "../catalog/page.ts";
import { type Diagnostic, problem } from "../diagnostics/diagnostic.ts";
import { UserError } from "../diagnostics/user-error.ts";
import { escapeRegExp } from "../text/regexp.ts";

type Runner = NonNullable<Catalog["examples"]>;

const outputKept = 200_000;
const extensions: Record<string, string> = {
  javascript: "js",
  typescript: "ts",
  python: "py",
  ruby: "rb",
  rust: "rs",
  bash: "sh",
};

async function execute({ command, timeout }: Runner, root: string, file: string) {
  const words = command.some((word) => word.includes("{file}")) ? command : [...command, "{file}"];
  const [program = "", ...args] = words.map((word) => word.replaceAll("{file}", () => file));
  // In a process group of its own, so that whatever it starts ends with it.
  const child = spawn(program, args, { cwd: root, detached: true, stdio: ["ignore", "pipe", "pipe"] });
  const result = { output: "", timedOut: false };
  const stop = () => {
    try {
      if (child.pid) process.kill(-child.pid, "SIGKILL");
    } catch {
      child.kill("SIGKILL");
    }
  };
  const interrupt = () => {
    stop();
    process.exit(130);
  };
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text) => {
      result.output = (result.output + text).slice(-outputKept);
    });
  }
  const timer = setTimeout(() => {
    result.timedOut = true;
    stop();
  }, timeout * 1000);
  child.on("exit", stop);
  process.on("SIGINT", interrupt);
  try {
    const [status] = await once(child, "close");
    return { ...result, succeeded: status === 0 };
  } catch {
    throw new UserError(
      `The examples' command "${program}" could not be started. Install it, or correct it in catalog.yaml.`,
    );
  } finally {
    clearTimeout(timer);
    process.off("SIGINT", interrupt);
  }
}

/** What is wrong with how an example ran, if anything. */
function verdict(
  code: string,
  block: Block,
  timeout: number,
  { output, timedOut, succeeded }: Awaited<ReturnType<typeof execute>>,
) {
  // Runtimes echo the line that failed, and it may name the code without raising it.
  const source = block.code
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line.includes(code));
  const lines = output.split("\n").filter((line) => !source.some((echo) => line.includes(echo)));
  const raised = new RegExp(`(?<!\\w)${escapeRegExp(code)}(?!\\w)`).test(lines.join("\n"));
  const said = (
    lines.find((line) => /^\W*\w*(error|exception)\b.*:/i.test(line)) ??
    lines.findLast(Boolean) ??
    "nothing"
  )
    .trim()
    .slice(0, 200);
  if (timedOut) return `This example did not finish within ${timeout} s.`;
  if (block.mark === "fixed") return succeeded ? undefined : `The repaired example fails. It printed: ${said}`;
  if (succeeded) return `The failing example succeeds, and should raise ${code}.`;
  return raised ? undefined : `The failing example does not raise ${code}. It printed: ${said}`;
}

/** Runs each block marked `fails` or `fixed`, in the catalogs that say how. */
export async function runExamples({ root, catalogs }: Project): Promise<{ diagnostics: Diagnostic[]; count: number }> {
  const runnable = catalogs.flatMap((catalog) => (catalog.examples ? [{ catalog, runner: catalog.examples }] : []));
  if (!runnable.length)
    throw new UserError("No catalog says how to run its examples. Add examples.command to its catalog.yaml.");
  // Inside the project, so that an example can import the project's packages; not under node_modules, where Node strips no types.
  const folder = mkdtempSync(join(root, ".errdex-examples-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

  const diagnostics: Diagnostic[] = [];
  let count = 0;
  for (const { catalog, runner } of runnable) {
    for (const { code, page } of registered(catalog)) {
      for (const block of blocksOf(page).filter(({ mark }) => mark === "fails" || mark === "fixed")) {
        const extension = runner.extension ?? extensions[block.lang] ?? block.lang.replace(/\W/g, "");
        const file = join(folder, `example-${++count}.${extension}`);
        writeFileSync(file, `${block.code}\n`);
        const message = verdict(code, block, runner.timeout, await execute(runner, root, file));
        const fix = `Correct the example. It runs as: ${runner.command.join(" ")}`;
        if (message && page)
          diagnostics.push(problem({ file: page.file, line: block.line }, "example-run", message, fix));
      }
    }
  }
  if (!count)
    throw new UserError("No example is marked to be run. Open its block with, say, ```js fails or ```js fixed.", 1);
  return { diagnostics, count };
}
