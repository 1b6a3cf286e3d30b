import { join, relative, sep } from "node:path";
import { type Diagnostic, problem } from "../../../diagnostics/diagnostic.ts";
import { listFiles } from "../../../store/list-files.ts";
import type { Layout } from "../load-sites.ts";

/** The files that a host would serve for a route. */
export const pageFiles = (route: string) => (route ? [`${route}/index.html`, `${route}.html`] : ["index.html"]);

/** Files in the public folder that would take the place of one of the site's, or lose their own to it. */
export function publicClashes(site: Layout, publicDir: string): Diagnostic[] {
  const { project, routes, files, urls, folder, standalone } = site;
  const under = (name: string) => [folder, name].filter(Boolean).join("/");
  const claims = new Map<string, string>();
  const claim = (file: string, what: string) => claims.set(file.toLowerCase(), what);
  for (const [route, { page }] of routes) {
    const what = route ? `the page /${under(route)}${page ? `, made from ${page.file}` : ""}` : "the lookup's page";
    for (const file of pageFiles(under(route))) claim(file, what);
  }
  for (const name of files.keys()) claim(under(name), `the site's own ${under(name)}`);
  if (standalone) {
    claim("404.html", "the page that forwards other spellings of a link");
    claim("pagefind/pagefind.js", "the search index");
    for (const name of urls.origin ? ["sitemap-index.xml", "sitemap-0.xml"] : []) claim(name, "the sitemap");
  }
  return listFiles(publicDir, "").flatMap((name) => {
    const what = claims.get(name.toLowerCase());
    const file = relative(project.root, join(publicDir, name)).replaceAll(sep, "/");
    return what
      ? problem(
          { file, line: 1 },
          "route-collision",
          `This file has the same address as ${what}.`,
          "Rename it, or delete it.",
        )
      : [];
  });
}
