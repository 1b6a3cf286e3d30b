import { hash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { parentPort, workerData } from "node:worker_threads";
import { codeDigest } from "./code-digest.ts";
import { readProject } from "./read-project.ts";
import type { TextFile } from "./read-text.ts";
import { writeCache } from "./write-files.ts";

/* Reads a project, and parses only the files that the last run did not. */

const { root, cacheFile } = workerData as { root: string; cacheFile: string };
const last = new Map<string, unknown>(existsSync(cacheFile) ? JSON.parse(readFileSync(cacheFile, "utf8")) : []);
const parsed = new Map<string, unknown>();
const digest = codeDigest();

function recall<T>({ file, text }: TextFile, parse: () => T): T {
  const key = hash("sha1", `${digest} ${file}\n${text}`);
  const value = (last.get(key) as T) ?? parse();
  parsed.set(key, value);
  return value;
}

parentPort?.postMessage(readProject(root, recall));
writeCache(cacheFile, [...parsed]);
