import { once } from "node:events";
import { type ResourceLimits, Worker } from "node:worker_threads";
import { packageFile } from "./package.ts";

type Settings = ResourceLimits & { signal?: AbortSignal };

/** Runs a module, named by its path under src/, on another core, and gives the one message that it posts. */
export function inWorker<T>(
  name: string,
  workerData: unknown,
  { signal, ...resourceLimits }: Settings = {},
): Promise<T> {
  // A flag that Node was started with, such as --input-type, may be one that a worker refuses.
  const worker = new Worker(packageFile(`lib/${name}.js`), { workerData, resourceLimits, execArgv: [] });
  signal?.addEventListener("abort", () => worker.terminate());
  const result = once(worker, "message").then(([message]) => message as T);
  // It is awaited later; a failure before then must not count as unhandled.
  result.catch(() => {});
  return result;
}
