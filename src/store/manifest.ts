import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { writeFiles } from "./write-files.ts";

/** Lists what errdex wrote, so that the next build replaces that and nothing else. */
export const manifest = ".errdex-files";

const heading = "# Written by errdex, which replaces these files and no others.";

/** Every file and link under `dir`, hidden ones too. */
export function* filesUnder(dir: string, prefix = ""): Generator<string> {
  for (const item of readdirSync(join(dir, prefix), { withFileTypes: true })) {
    if (item.isDirectory()) yield* filesUnder(dir, `${prefix}${item.name}/`);
    else if (prefix + item.name !== manifest) yield prefix + item.name;
  }
}

export function writeManifest(dir: string, files: Iterable<string>): void {
  writeFiles(dir, [[manifest, () => [heading, ...[...files].sort()].join("\n")]]);
}

/** What the last build wrote in `dir`, if there was one. */
export function readManifest(dir: string): string[] | undefined {
  if (!existsSync(join(dir, manifest))) return undefined;
  const lines = readFileSync(join(dir, manifest), "utf8").split(/\r?\n/);
  const files = lines.filter((line) => line && line !== heading && !line.split(/[/\\]/).includes(".."));
  // Without its heading, the list was made before the sitemap was.
  return lines[0] === heading ? files : [...files, ...sitemaps(dir)];
}

function sitemaps(dir: string): string[] {
  const index = join(dir, "sitemap-index.xml");
  return existsSync(index)
    ? ["sitemap-index.xml", ...(readFileSync(index, "utf8").match(/sitemap-\d+\.xml/g) ?? [])]
    : [];
}
