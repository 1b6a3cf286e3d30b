import { cpSync, renameSync } from "node:fs";

/** Moves a folder, or copies it if the two places are on different disks. */
export function moveFolder(from: string, to: string): void {
  try {
    renameSync(from, to);
  } catch {
    cpSync(from, to, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
  }
}
