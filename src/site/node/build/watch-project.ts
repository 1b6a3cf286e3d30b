import { once } from "node:events";
import { resolve, sep } from "node:path";
import { type FSWatcher, watch } from "chokidar";
import type { Project } from "../../../catalog/model.ts";
import type { Server } from "./dev-server.ts";

const settleMs = 50;

const isWithin = (path: string, folder: string) => (path + sep).startsWith(folder + sep);

function inputsOf({ root, catalogs }: Project, publicDir: string): string[] {
  const declared = catalogs.flatMap((catalog) => catalog.declared.map(({ file }) => file));
  return ["registry", "content", publicDir, ...declared].map((path) => resolve(root, path));
}

/** A watch on a path ends when the path is deleted, so this watches the way down to each from a folder above them all. */
function watchPaths(root: string, paths: string[]): FSWatcher {
  let top = resolve(root, "..");
  while (!paths.every((path) => isWithin(path, top)) && top !== resolve(top, "..")) top = resolve(top, "..");
  const isOnTheWay = (found: string) =>
    found === top || paths.some((path) => isWithin(found, path) || isWithin(path, found));
  return watch(top, {
    ignoreInitial: true,
    ignorePermissionErrors: true,
    ignored: (found) => !isOnTheWay(resolve(found)),
  });
}

/** Calls `reload` after each change to what the project is read from, one call at a time, until the server closes. */
export async function watchProject(server: Server, first: Project, reload: () => Promise<Project>): Promise<void> {
  const publicDir = resolve(server.config.publicDir);
  const onError = (error: unknown) => server.config.logger.error(String(error));
  let watched: string | undefined;
  let watcher: FSWatcher | undefined;
  let timer: NodeJS.Timeout | undefined;
  let busy = Promise.resolve();

  function changed(): void {
    clearTimeout(timer);
    timer = setTimeout(() => {
      busy = busy.then(reload).then(follow).catch(onError);
    }, settleMs);
  }

  async function follow(project: Project): Promise<void> {
    const paths = inputsOf(project, publicDir);
    if (paths.join() === watched) return;
    const last = watcher;
    watched = paths.join();
    watcher = watchPaths(project.root, paths).on("error", onError);
    watcher.on("all", (event, path) => {
      // Vite serves only the public files that its own watcher has seen.
      if (event === "add" && isWithin(path, publicDir)) server.watcher.emit(event, path);
      changed();
    });
    await once(watcher, "ready");
    await last?.close();
    // A newly listed file may have changed before it was watched.
    if (last) changed();
  }

  await follow(first);
  server.httpServer?.once("close", () => watcher?.close());
}
