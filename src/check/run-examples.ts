import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa, execaSync } from "execa";
import type { Block } from "../catalog/block.ts";
import { type Catalog, type Project, registered } from "../catalog/model.ts";
import { blocksOf } from "../catalog/page.ts";
import { type Diagnostic, problem } from "../diagnostics/diagnostic.ts";
import { UserError } from "../diagnostics/user-error.ts";
import { escapeRegExp } from "../text/regexp.ts";

type Runner = NonNullable<Catalog["examples"]>;

const outputKept = 20_000_000;
const extensions: Record<string, string> = {
  javascript: "js",
  typescript: "ts",
  python: "py",
  ruby: "rb",
  rust: "rs",
  bash: "sh",
};

const onWindows = process.platform === "win32";

/** Ends a process and all that it started. On Windows, a `.cmd` shim such as npx's runs the real program as its child. */
function endTree(pid: number): void {
  if (onWindows) return void execaSync("taskkill", ["/pid", String(pid), "/t", "/f"], { reject: false });
  try {
    process.kill(-pid, "SIGKILL");
  } catch {
    // Nothing was left of it.
  }
}

async function execute({ command, timeout }: Runner, root: string, file: string, interrupt: AbortSignal) {
  const words = command.some((word) => word.includes("{file}")) ? command : [...command, "{file}"];
  const [program = "", ...args] = words.map((word) => word.replaceAll("{file}", () => file));
  // In a process group of its own, so that whatever it starts can be ended with it.
  const options = { cwd: root, stdin: "ignore", all: true, maxBuffer: outputKept, detached: !onWindows } as const;
  const child = execa(program, args, { ...options, reject: false });
  const end = () => child.pid && endTree(child.pid);
  let timedOut = false;
  const timer = setTimeout(() => {
    timedOut = true;
    end();
  }, timeout * 1000);
  interrupt.addEventListener("abort", end);
  if (!onWindows) child.on("exit", end);
  const { all, failed, code } = await child;
  clearTimeout(timer);
  interrupt.removeEventListener("abort", end);
  interrupt.throwIfAborted();
  if (code) {
    throw new UserError(
      `The examples' command "${program}" could not be started. Install it, or correct it in catalog.yaml.`,
    );
  }
  return { output: all, timedOut, succeeded: !failed };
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

/** Each block marked `fails` or `fixed`, in the catalogs that say how to run one. */
function* examplesOf(catalogs: Catalog[]) {
  for (const catalog of catalogs) {
    for (const { code, page } of registered(catalog)) {
      for (const block of blocksOf(page).filter(({ mark }) => mark === "fails" || mark === "fixed")) {
        if (catalog.examples && page)
          yield { runner: catalog.examples, code, block, at: { file: page.file, line: block.line } };
      }
    }
  }
}

export async function runExamples({ root, catalogs }: Project, signal: AbortSignal) {
  if (!catalogs.some((catalog) => catalog.examples)) {
    throw new UserError("No catalog says how to run its examples. Add examples.command to its catalog.yaml.");
  }
  const examples = [...examplesOf(catalogs)];
  if (!examples.length) {
    throw new UserError("No example is marked to be run. Open its block with, say, ```js fails or ```js fixed.", 1);
  }
  // Inside the project, so that an example can import the project's packages; not under node_modules, where Node strips no types.
  const folder = mkdtempSync(join(root, ".errdex-examples-"));
  const diagnostics: Diagnostic[] = [];
  try {
    for (const [place, { runner, code, block, at }] of examples.entries()) {
      const extension = runner.extension ?? extensions[block.lang] ?? block.lang.replace(/\W/g, "");
      const file = join(folder, `example-${place + 1}.${extension}`);
      writeFileSync(file, `${block.code}\n`);
      const message = verdict(code, block, runner.timeout, await execute(runner, root, file, signal));
      const fix = `Correct the example. It runs as: ${runner.command.join(" ")}`;
      if (message) diagnostics.push(problem(at, "example-run", message, fix));
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  return { diagnostics, count: examples.length };
}
