import { existsSync } from "node:fs";
import { join } from "node:path";
import { unescape as decode } from "node:querystring";
import { resolveLink } from "../../catalog/links.ts";
import type { Project } from "../../catalog/model.ts";
import { routesOf } from "../../catalog/routes.ts";
import { siteFilesOf } from "../../catalog/site-files.ts";
import { type Diagnostic, problem } from "../../diagnostics/diagnostic.ts";
import { logoFormats, ownLogo } from "../../store/logo.ts";

/** A file in public/, or a page of the Starlight site that the plugin is in. */
function isHosted(root: string, route: string): boolean {
  const pages = ["", "/index"].flatMap((index) =>
    [".md", ".mdx"].map((type) => `src/content/docs/${route}${index}${type}`),
  );
  return [`public/${route}`, ...pages].some((file) => existsSync(join(root, file)));
}

/** Every link within the site leads to a page, a file or an anchor that exists. */
export function* checkLinks(project: Project): Generator<Diagnostic> {
  const { root, site } = project;
  if (site.logo && !ownLogo(root, site)) {
    const fix = `Give the path of one from the registry folder. Its name ends in one of ${logoFormats}.`;
    yield problem(
      { file: "registry/site.yaml", line: 1 },
      "dead-link",
      `The logo ${site.logo} is missing, or is no image.`,
      fix,
    );
  }

  const [routes, files] = [routesOf(project), siteFilesOf(project)];
  const broken = new Set(project.catalogs.flatMap(({ id, broken }) => [...broken].map((name) => `${id}/${name}`)));
  for (const [from, { page }] of routes) {
    if (!page) continue;
    for (const { href, line } of page.links) {
      const dead = (message: string, fix: string) => problem({ file: page.file, line }, "dead-link", message, fix);
      const link = resolveLink(href, from, page);
      if (!link) {
        yield dead(`The link ${href} is not one that a page may have.`, "Use http, https, mailto or a path.");
        continue;
      }
      if (link.external || broken.has(link.route)) continue;
      const target = routes.get(link.route);
      const unwritten = target?.kind === "code" && !target.page;
      const anchor = decode(link.hash.slice(1));
      if (!target && !files.has(link.route) && !isHosted(root, decode(link.route))) {
        const fix = "Link to /<catalog>/<CODE>/ or a file in public/, or give a full URL for another site.";
        yield dead(`The link ${href} leads nowhere.`, fix);
      } else if (target && anchor && !unwritten && !target.anchors.includes(anchor)) {
        const fix = `Its anchors are: ${target.anchors.slice(0, 12).join(", ") || "none"}.`;
        yield dead(`The link ${href} names an anchor that the page does not have.`, fix);
      }
    }
  }
}
