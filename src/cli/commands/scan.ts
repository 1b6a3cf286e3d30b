import { type Format, reporters } from "../../diagnostics/reporters.ts";
import { type SourceScanOptions, scan } from "../../scan/scan.ts";
import { readableProject } from "../../store/readable-project.ts";
import { counted } from "../../text/counted.ts";
import { projectRoot, type RootOption, rootOrBundled } from "../root.ts";

interface Options extends RootOption, SourceScanOptions {
  format: Format;
  all?: boolean;
  catalog?: string;
}

export async function run(paths: string[], options: Options): Promise<number> {
  // Someone else's codes would be looked for in vain, and the scan would pass.
  const root = options.catalog ? rootOrBundled(options).root : projectRoot(options);
  const { diagnostics, files, binary } = await scan(readableProject(root, options.catalog), paths, options);
  console.error(
    `Scanned ${counted(files, "file")}${binary ? `, and passed over ${binary} that ${binary > 1 ? "are" : "is"} not text` : ""}.`,
  );
  console.log(reporters[options.format](diagnostics, { all: options.all, seeAll: "--all lists them all" }));
  return diagnostics.every(({ warning }) => warning) ? 0 : 1;
}
