import { cpSync, renameSync } from "node:fs";
import { counted } from "../../catalog/diagnostic.ts";
import { publishedFile } from "../../catalog/files.ts";
import type { Project } from "../../catalog/model.ts";
import { writeFiles } from "../../write-files.ts";

/** Moves a folder, or copies it if the two places are on different disks. */
export function moveFolder(from: string, to: string): void {
  try {
    renameSync(from, to);
  } catch {
    cpSync(from, to, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
  }
}

/** Notes each code that this build is the first to publish. */
export function recordPublished({ root, catalogs }: Project, log: (message: string) => void): void {
  const fresh = catalogs.flatMap(({ id, entries, published }) => {
    const known = new Set(published);
    return [...entries.keys()].filter((code) => !known.has(code)).map((code) => publishedFile(id, code));
  });
  writeFiles(
    root,
    fresh.map((file) => [file, () => ""]),
  );
  if (fresh.length) log(`Recorded ${counted(fresh.length, "code")} as published. Commit the new files in registry/.`);
}
