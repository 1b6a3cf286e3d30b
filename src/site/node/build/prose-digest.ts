import { hash } from "node:crypto";
import { codeDigest } from "../../../store/code-digest.ts";
import type { Linking } from "../render/hrefs.ts";

/** All that a page's prose depends on besides its own Markdown: what it can link to, and the code that renders it. */
export function proseDigest({ project, routes, urls }: Linking): string {
  const names = project.catalogs.map(({ entries, aliased }) =>
    [...entries, ...aliased].map(([name, { slug }]) => [name, slug]),
  );
  return hash("sha1", JSON.stringify([names, [...routes.keys()], urls, codeDigest()]));
}
