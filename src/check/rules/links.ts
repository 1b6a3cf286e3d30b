import { unescape as decode } from "node:querystring";
import { isExternal, resolveLink } from "../../catalog/links.ts";
import type { Project } from "../../catalog/model.ts";
import { routesOf } from "../../catalog/routes.ts";
import { siteFilesOf } from "../../catalog/site-files.ts";
import { type Diagnostic, problem } from "../../diagnostics/diagnostic.ts";
import { type Surroundings, surroundingsOf } from "../../store/host-site.ts";
import { logoFormats, ownLogo } from "../../store/logo.ts";

/** Every link within the site leads to a page, a file or an anchor that exists. */
export function* checkLinks(project: Project, around: Surroundings = surroundingsOf(project)): Generator<Diagnostic> {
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
  const isOwn = (route: string) => routes.has(route) || files.has(route) || broken.has(route);
  for (const [from, { page }] of routes) {
    if (!page) continue;
    for (const { href, line } of page.links.filter(({ href }) => !isExternal(href))) {
      const dead = (message: string, fix: string) => problem({ file: page.file, line }, "dead-link", message, fix);
      const link = resolveLink(href, from, page, around, isOwn);
      if (!link) {
        yield dead(`The link ${href} is not one that a page may have.`, "Use http, https, mailto or a path.");
        continue;
      }
      const target = link.own && !broken.has(link.route) ? routes.get(link.route) : undefined;
      const unwritten = target?.kind === "code" && !target.page;
      const anchor = decode(link.hash.slice(1));
      if (!link.own && link.route && !around.serves(decode(link.route))) {
        const fix =
          "Link to /<catalog>/<CODE>/, another page of the site or a file in public/, or give a full URL for another site.";
        yield dead(`The link ${href} leads nowhere.`, fix);
      } else if (target && anchor && !unwritten && !target.anchors.includes(anchor)) {
        const fix = `Its anchors are: ${target.anchors.slice(0, 12).join(", ") || "none"}.`;
        yield dead(`The link ${href} names an anchor that the page does not have.`, fix);
      }
    }
  }
}
