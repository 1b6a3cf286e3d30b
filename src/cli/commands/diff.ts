import { posix } from "node:path";
import { accept, acceptedFile } from "../../diff/accepted.ts";
import { compareWith, readBase } from "../../diff/comparison.ts";
import { draftMigrations } from "../../diff/draft.ts";
import { type DiffFormat, diffReports } from "../../diff/reports.ts";
import { readableProject } from "../../store/readable-project.ts";
import { counted } from "../../text/counted.ts";
import { fromHere, projectRoot, type RootOption } from "../root.ts";

interface Options extends RootOption {
  format: DiffFormat;
  all?: boolean;
  draft?: string;
  accept?: string;
}

export async function run(name: string | undefined, options: Options): Promise<number> {
  const root = projectRoot(options);
  let project = readableProject(root);
  const base = await readBase(root, name);
  if (options.draft !== undefined) {
    const files = draftMigrations(project, base, options.draft);
    for (const file of files) console.error(`Wrote ${file}. The check fails until you confirm its suggestions.`);
    if (files.length) project = readableProject(root);
    else console.error("No code has gone from a catalog, so there is nothing to draft.");
  }
  if (options.accept !== undefined) {
    const changes = compareWith(project, base).changes.filter(({ breaking }) => breaking);
    accept(root, changes, options.accept);
    console.error(`Added ${counted(changes.length, "breaking change")} to ${acceptedFile}.`);
  }
  const comparison = compareWith(project, base);
  // GitHub places an annotation by its path from the checkout, not from --root.
  const from = options.format === "github" ? fromHere(root) : "";
  const changes = comparison.changes.map((change) => ({ ...change, file: posix.join(from, change.file) }));
  console.log(diffReports[options.format]({ ...comparison, changes }, options.all));
  return changes.some(({ breaking }) => breaking) ? 1 : 0;
}
