import { once } from "node:events";
import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, posix } from "node:path";

const types: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
};

/** A bare static host on the loopback, for tests and benchmarks: files, index.html, name.html and 404.html, and no rules. */
export async function staticHost(dir: string, base = "/") {
  const isFile = (file: string) => existsSync(file) && statSync(file).isFile();
  const server = createServer((request, response) => {
    const path = posix.normalize(new URL(request.url ?? "/", "x://host").pathname);
    const inside = `${path}/`.startsWith(base) ? join(dir, path.slice(base.length)) : undefined;
    const names = inside ? [inside.replace(/\/$/, "/index.html"), `${inside}.html`, `${inside}/index.html`] : [];
    const file = names.find(isFile);
    const served = file ?? join(dir, "404.html");
    response.writeHead(file ? 200 : 404, { "Content-Type": types[extname(served)] ?? "text/plain" });
    response.end(readFileSync(served));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { origin, url: origin + base, close: () => void server.close().closeAllConnections() };
}
