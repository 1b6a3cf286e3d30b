import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Lists what errdex wrote, so that the next build replaces that and nothing else. */
export const manifest = ".errdex-files";

/** Paths under `dir`. A folder for which `enter` is false is listed as one item. */
function* walk(dir: string, enter: (path: string) => boolean, prefix = ""): Generator<string> {
  for (const item of readdirSync(join(dir, prefix), { withFileTypes: true })) {
    const path = prefix + item.name;
    if (item.isDirectory() && enter(path)) yield* walk(dir, enter, `${path}/`);
    else yield path;
  }
}

// Starlight writes the sitemap after the plugin's last hook.
const isSitemap = (path: string) => /^sitemap-(index|\d+)\.xml$/.test(path);

export function writeManifest(dir: string): void {
  writeFileSync(
    join(dir, manifest),
    [...walk(dir, () => true)]
      .filter((path) => !isSitemap(path))
      .sort()
      .join("\n"),
  );
}

export const hasManifest = (dir: string) => existsSync(join(dir, manifest));

/** What someone else has put in a site that errdex built. */
export function foreignFiles(dir: string): string[] {
  const ours = new Set([manifest, ...readFileSync(join(dir, manifest), "utf8").split(/\r?\n/)]);
  const folders = new Set<string>();
  for (const path of ours) {
    for (let cut = path.indexOf("/"); cut > 0; cut = path.indexOf("/", cut + 1)) folders.add(path.slice(0, cut));
  }
  return [...walk(dir, (path) => folders.has(path))].filter((path) => !ours.has(path) && !isSitemap(path));
}
