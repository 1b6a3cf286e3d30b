import { type NewCodeOptions, newCode } from "../../authoring/new-code.ts";
import { readableProject } from "../../store/readable-project.ts";
import { printable } from "../../text/printable.ts";
import { projectRoot, type RootOption } from "../root.ts";

export function run(name: string | undefined, options: RootOption & NewCodeOptions & { catalog?: string }): number {
  const { code, files } = newCode(readableProject(projectRoot(options), options.catalog), name, options);
  for (const file of files) console.log(printable(`Wrote ${file}`));
  console.log(printable(`The check fails until the page of ${code} is written.`));
  return 0;
}
