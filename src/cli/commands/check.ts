import { posix } from "node:path";
import { check } from "../../check/check.ts";
import { type Format, reporters } from "../../diagnostics/reporters.ts";
import { UserError } from "../../diagnostics/user-error.ts";
import { loadProject } from "../../store/load.ts";
import { counted } from "../../text/counted.ts";
import { completeness } from "../../wording/completeness.ts";
import { fromHere, projectRoot, type RootOption } from "../root.ts";

export async function run(
  options: RootOption & { format: Format; runExamples?: boolean; all?: boolean },
): Promise<number> {
  const project = loadProject(projectRoot(options));
  const diagnostics = await check(project);
  if (options.runExamples) {
    const interrupt = new AbortController();
    process.once("SIGINT", () => interrupt.abort(new UserError("Interrupted.")));
    const ran = await (await import("../../check/run-examples.ts")).runExamples(project, interrupt.signal);
    console.error(`Ran ${counted(ran.count, "example")}.`);
    diagnostics.push(...ran.diagnostics);
  }
  // GitHub places an annotation by its path from the checkout, and an editor by its path from here.
  const from = options.format === "github" || !options.root ? fromHere(project.root) : "";
  const placed = diagnostics.map((found) => ({ ...found, file: posix.join(from, found.file) }));
  console.log(reporters[options.format](placed, { all: options.all, summary: completeness(project.catalogs) }));
  return diagnostics.length ? 1 : 0;
}
