import { parentPort, workerData } from "node:worker_threads";
import * as pagefind from "pagefind";
import type { SearchRecord } from "../views/search-records.ts";

const { records, outputPath } = workerData as { records: SearchRecord[]; outputPath: string };

function assertDone<T extends { errors: string[] }>(response: T): T {
  if (response.errors.length) throw new Error(`Pagefind failed: ${response.errors.join("; ")}`);
  return response;
}

try {
  const { index } = assertDone(await pagefind.createIndex());
  if (!index) throw new Error("Pagefind made no index.");
  for (const record of records) assertDone(await index.addHTMLFile(record));
  assertDone(await index.writeFiles({ outputPath }));
} finally {
  await pagefind.close();
}
parentPort?.postMessage(null);
