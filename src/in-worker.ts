import { once } from "node:events";
import { Worker } from "node:worker_threads";

/** Runs a module, named by its path under src/, on another core, and gives the one message that it posts. */
export function inWorker<T>(name: string, workerData: unknown): Promise<T> {
  const worker = new Worker(new URL(`./${name}.js`, import.meta.url), { workerData });
  const result = once(worker, "message").then(([message]) => message as T);
  // It is awaited later; a failure before then must not count as unhandled.
  result.catch(() => {});
  return result;
}
