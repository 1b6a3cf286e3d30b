import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Placement } from "../catalog/links.ts";
import type { Project } from "../catalog/model.ts";
import { urlStyle } from "../catalog/urls.ts";

/** The site around errdex's pages. */
export interface Surroundings extends Placement {
  /** Whether it has a page or a file at this path under the base. */
  serves(route: string): boolean;
}

/** The source folder of the Starlight site that `folder` is part of, looking no further up than its package. */
function hostSource(folder: string): string | undefined {
  if (existsSync(join(folder, "src/content/docs"))) return join(folder, "src");
  const isTop = ["package.json", ".git"].some((name) => existsSync(join(folder, name))) || dirname(folder) === folder;
  return isTop ? undefined : hostSource(dirname(folder));
}

export const inPublic = (root: string, route: string) => existsSync(join(root, "public", route));

/**
 * Only a host's build knows all of its pages. Short of one, a path is taken to be the host's, unless it is under the
 * name of a catalog and the host has no folder of that name.
 */
export function mayBeHosted({ catalogs }: Project, source: string, route: string): boolean {
  const [top = ""] = route.split("/");
  const hostHasFolder = ["content/docs", "pages", "../public"].some((name) => existsSync(join(source, name, top)));
  return hostHasFolder || !catalogs.some(({ id }) => id === top);
}

/** What the project's folder tells of the site, for a check that runs without Astro. */
export function surroundingsOf(project: Project): Surroundings {
  const source = hostSource(project.root);
  return {
    base: urlStyle(project.site).prefix,
    path: "",
    serves: (route) => (source ? mayBeHosted(project, source, route) : inPublic(project.root, route)),
  };
}
