import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { packageFile } from "../../../package.ts";
import { listFiles } from "../../../store/list-files.ts";
import type { Linking } from "../render/hrefs.ts";

/** All that a page's prose depends on besides its own Markdown: what it can link to, and the code that renders it. */
export function proseDigest({ project, routes, urls }: Linking): string {
  const names = project.catalogs.map(({ entries, aliased }) =>
    [...entries, ...aliased].map(([name, { slug }]) => [name, slug]),
  );
  const digest = createHash("sha1").update(JSON.stringify([names, [...routes.keys()], urls]));
  // The version would not do: an install from git changes the code and keeps the number.
  for (const file of listFiles(packageFile("lib"), "").filter((name) => name.endsWith(".js"))) {
    digest.update(readFileSync(packageFile(`lib/${file}`)));
  }
  return digest.digest("hex");
}
