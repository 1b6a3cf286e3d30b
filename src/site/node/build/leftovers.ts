import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { ReadProject } from "../../../store/read-project.ts";

/**
 * Clears Astro's output folder of all that the last build left there but the pages and twins of today's codes. Those
 * are most of a site, and each is either found to be up to date or written again.
 */
export function clearLeftovers(built: string, { site, catalogs }: ReadProject): void {
  const page = site.buildFormat === "directory" ? "/index.html" : ".html";
  const kept = new Set(
    catalogs.flatMap(({ id, codes }) => [
      `${id}/`,
      ...codes.flatMap(({ stem }) => ["/", page, ".md"].map((ending) => `${id}/${stem}${ending}`)),
    ]),
  );
  function clear(folder: string): void {
    for (const item of readdirSync(join(built, folder), { withFileTypes: true })) {
      const path = folder + item.name + (item.isDirectory() ? "/" : "");
      if (!kept.has(path)) rmSync(join(built, path), { recursive: true });
      else if (item.isDirectory()) clear(path);
    }
  }
  if (existsSync(built)) clear("");
}
