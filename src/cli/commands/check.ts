import { loadProject } from "../../catalog/load.ts";
import { check } from "../../check/index.ts";
import { type Format, reporters } from "../../check/report.ts";
import { projectRoot, type RootOption } from "../root.ts";
import { runExamples } from "../run-examples.ts";

export async function run(options: RootOption & { format: Format; runExamples?: boolean }): Promise<number> {
  const project = loadProject(projectRoot(options));
  const diagnostics = check(project);
  if (options.runExamples) diagnostics.push(...(await runExamples(project)));
  console.log(reporters[options.format](diagnostics));
  return diagnostics.length ? 1 : 0;
}
