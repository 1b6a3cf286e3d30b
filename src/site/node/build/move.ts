import { cpSync, renameSync } from "node:fs";

/** Moves a file or a folder, or copies it if the two places are on different disks. */
export function move(from: string, to: string): void {
  try {
    renameSync(from, to);
  } catch {
    cpSync(from, to, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
  }
}
