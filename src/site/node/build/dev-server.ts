import { extname } from "node:path";
import type { HookParameters } from "astro";

export type Server = HookParameters<"astro:server:setup">["server"];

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
