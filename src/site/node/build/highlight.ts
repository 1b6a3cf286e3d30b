import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { blocksOf } from "../../../catalog/page.ts";
import type { Route } from "../../../catalog/routes.ts";
import { inWorker } from "../../../in-worker.ts";
import { codeDigest } from "../../../store/code-digest.ts";
import { writeCache } from "../../../store/write-files.ts";
import { blockKey, type Highlighted } from "../render/code-block.ts";

/** Highlights every code block of the site. Shiki sees only those that the last run did not. */
export async function highlightAll(routes: Map<string, Route>, cacheDir: string): Promise<Highlighted> {
  const file = join(cacheDir, `highlighted-${codeDigest()}.json`);
  const cached: Highlighted = new Map(existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : []);
  const blocks = new Map(
    [...routes.values()].flatMap(({ page }) => blocksOf(page)).map((block) => [blockKey(block), block]),
  );
  const fresh = [...blocks].filter(([key, { lang }]) => !cached.has(key) && lang !== "text");
  if (!fresh.length) return cached;

  const html = await inWorker<string[]>(
    "site/node/build/highlight-worker",
    fresh.map(([, block]) => block),
  );
  const highlighted = new Map([...cached].filter(([key]) => blocks.has(key)));
  for (const [index, [key]] of fresh.entries()) highlighted.set(key, html[index] ?? "");
  writeCache(file, [...highlighted]);
  return highlighted;
}
