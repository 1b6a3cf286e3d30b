import { posix } from "node:path";
import { loadProject } from "../../catalog/load.ts";
import { check } from "../../check/index.ts";
import { type Format, reporters } from "../../check/report.ts";
import { fromHere, projectRoot, type RootOption } from "../root.ts";
import { runExamples } from "../run-examples.ts";

export async function run(options: RootOption & { format: Format; runExamples?: boolean }): Promise<number> {
  const project = loadProject(projectRoot(options));
  const diagnostics = check(project);
  if (options.runExamples) diagnostics.push(...(await runExamples(project)));
  // GitHub places an annotation by its path from the checkout, not from --root.
  const from = options.format === "github" ? fromHere(project.root) : "";
  console.log(
    reporters[options.format](diagnostics.map((found) => ({ ...found, file: posix.join(from, found.file) }))),
  );
  return diagnostics.length ? 1 : 0;
}
