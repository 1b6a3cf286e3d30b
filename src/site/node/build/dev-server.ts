import { extname, join, sep } from "node:path";
import type { HookParameters } from "astro";

type Server = HookParameters<"astro:server:setup">["server"];

const types: Record<string, string> = {
  ".json": "application/json",
  ".csv": "text/csv",
  ".xml": "application/xml",
  ".svg": "image/svg+xml",
};

/** Serves the files that a build would write. Astro has taken the base off the URL by now. */
export function serveFiles(server: Server, fileAt: (path: string) => (() => string | Uint8Array) | undefined): void {
  server.middlewares.use((request, response, next) => {
    const path = new URL(request.url ?? "/", "x://site").pathname;
    const content = fileAt(path.slice(1));
    if (!content) return next();
    response.setHeader("Content-Type", `${types[extname(path)] ?? "text/plain"}; charset=utf-8`);
    response.end(content());
  });
}

const settleMs = 50;

/** Calls `reload` after an edit to the registry or the content, then has Astro and the browser start afresh. */
export function watchProject(server: Server, root: string, reload: () => Promise<void>): void {
  const folders = ["registry", "content"].map((name) => join(root, name));
  let timer: NodeJS.Timeout | undefined;
  server.watcher.add(folders).on("all", (event, path) => {
    if (event === "addDir" || !folders.some((folder) => path.startsWith(folder + sep))) return;
    clearTimeout(timer);
    timer = setTimeout(async () => {
      await reload();
      for (const { hot } of Object.values(server.environments)) hot.send("astro:content-changed", {});
      server.environments.client.hot.send({ type: "full-reload" });
    }, settleMs);
  });
}
