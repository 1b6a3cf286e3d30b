import { once } from "node:events";
import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, posix } from "node:path";
import { filesUnder } from "../src/store/manifest.ts";

const types: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
};

/** What a host does to a request before it looks for a file. Without these it does nothing. */
export interface Habits {
  /** Where it sends a path, if not to itself. */
  redirect?: (path: string) => string;
  /** The name that it keeps a file under, given the file's path. */
  rename?: (path: string) => string;
  headers?: Record<string, string>;
}

/** A bare static host on the loopback, for tests and benchmarks: files, index.html, name.html and 404.html. */
export async function staticHost(dir: string, base = "/", { redirect, rename, headers }: Habits = {}) {
  const kept = rename && new Map([...filesUnder(dir)].map((name) => [rename(name), name]));
  const fileAt = (name: string) => {
    const file = join(dir, kept ? (kept.get(name) ?? "") : name);
    return existsSync(file) && statSync(file).isFile() ? file : undefined;
  };
  const server = createServer((request, response) => {
    const { pathname, search } = new URL(request.url ?? "/", "x://host");
    const path = posix.normalize(pathname);
    const location = redirect?.(path) ?? path;
    if (location !== path) return void response.writeHead(301, { Location: location + search }).end();
    const name = `${path}/`.startsWith(base) ? path.slice(base.length) : undefined;
    const names = name === undefined ? [] : [name, `${name}.html`, posix.join(name, "index.html")];
    const file = names.map(fileAt).find(Boolean);
    const served = file ?? join(dir, "404.html");
    response.writeHead(file ? 200 : 404, { "Content-Type": types[extname(served)] ?? "text/plain", ...headers });
    response.end(readFileSync(served));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { origin, url: origin + base, close: () => void server.close().closeAllConnections() };
}
