import { existsSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { logoOf } from "../branding.ts";
import type { SiteModel } from "../site-model.ts";
import { fileContents } from "../views/file-contents.ts";

type File = [path: string, content: () => string | Uint8Array];

function standaloneFiles({ project }: SiteModel, publicDir: string): File[] {
  const { file, favicon } = logoOf(project.root, project.site);
  const files: File[] = [
    [favicon, () => readFileSync(file)],
    // Without this, GitHub Pages would run Jekyll, which drops some files and turns the Markdown ones into HTML.
    [".nojekyll", () => ""],
  ];
  return files.filter(([name]) => !existsSync(join(publicDir, name)));
}

/** Every file but the pages, by path under the site's base. */
export function otherFiles(sites: SiteModel[], publicDir: string): Map<string, File[1]> {
  return new Map(
    sites.flatMap((site) => [
      ...fileContents(site).map(([name, content]): File => [posix.join(site.folder, name), content]),
      ...(site.standalone ? standaloneFiles(site, publicDir) : []),
    ]),
  );
}
