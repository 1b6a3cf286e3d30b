import { rmSync } from "node:fs";
import { inWorker } from "../../../in-worker.ts";
import type { Layout } from "../load-sites.ts";
import { searchRecords } from "../views/search-records.ts";

/** Indexes a site that has only errdex's pages. As in Starlight's own index, the URLs leave the base out. */
export function writeSearchIndex(
  { routes, urls, locale }: Layout,
  outputPath: string,
  signal: AbortSignal,
): Promise<unknown> {
  const records = searchRecords(routes, { ...urls, prefix: "/" }, locale.lang);
  rmSync(outputPath, { recursive: true, force: true });
  return inWorker("site/node/build/search-worker", { records, outputPath }, { signal });
}
