import { howToRetire } from "../../import/declared.ts";
import { sync } from "../../import/sync.ts";
import { readableProject } from "../../store/readable-project.ts";
import { counted, some } from "../../text/counted.ts";
import { printable } from "../../text/printable.ts";
import { mergeReport } from "../merge-report.ts";
import { projectRoot, type RootOption } from "../root.ts";

export async function run(options: RootOption & { catalog?: string }): Promise<number> {
  for (const synced of await sync(readableProject(projectRoot(options), options.catalog))) {
    const { catalog, added, gone } = synced;
    const lines = [
      `${catalog.id}: ${mergeReport(synced).join("\n")}`,
      added.length &&
        `Started ${counted(added.length, "page")}, which the check refuses until written: ${some(added)}.`,
      ...gone.map((code) => `${code} is no longer declared, and was kept. ${howToRetire(catalog)}`),
    ];
    console.log(printable(lines.filter(Boolean).join("\n")));
  }
  return 0;
}
