import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export function writeFiles(dir: string, files: Iterable<[string, () => string | Uint8Array]>): void {
  const made = new Set<string>();
  for (const [name, content] of files) {
    const path = join(dir, name);
    if (!made.has(dirname(path))) mkdirSync(dirname(path), { recursive: true });
    made.add(dirname(path));
    writeFileSync(path, content());
  }
}

/** Writes a cache aside and renames it, so that no reader ever sees half of it. */
export function writeCache(file: string, value: unknown): void {
  const partial = `${file}.${crypto.randomUUID()}`;
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  writeFileSync(partial, JSON.stringify(value));
  renameSync(partial, file);
}
