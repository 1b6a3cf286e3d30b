import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pagePath, type UrlStyle } from "../../../catalog/urls.ts";
import { inWorker } from "../../../in-worker.ts";
import { listFiles } from "../../../store/list-files.ts";
import type { SearchRecord } from "../views/search-records.ts";

export function writeSearchIndex(records: SearchRecord[], outputPath: string): Promise<unknown> {
  rmSync(outputPath, { recursive: true, force: true });
  return inWorker("site/node/build/search-worker", { records, outputPath });
}

/** The built pages of the site that hosts the plugin, which share its one search index. */
export function hostRecords(dir: string, style: UrlStyle): SearchRecord[] {
  return listFiles(dir, "").flatMap((file) => {
    const content = file.endsWith(".html") ? readFileSync(join(dir, file), "utf8") : "";
    const route = file.replace(/(^|\/)index\.html$|\.html$/, "");
    return /<\w[^<>]* data-pagefind-body/.test(content) ? [{ url: pagePath(style, route), content }] : [];
  });
}
