import type { Project } from "../../../catalog/model.ts";
import type { Route } from "../../../catalog/routes.ts";
import type { Diagnostic } from "../../../diagnostics/diagnostic.ts";
import { listFiles } from "../../../store/list-files.ts";
import { groupBy } from "../../../text/group-by.ts";

/** The route of the page that a file is made into, by its name alone. */
function routeOfFile(file: string): string | undefined {
  const [, catalog, name] =
    /^registry\/([\w.-]+)\/published\/([\w.-]+)$/.exec(file) ??
    /^(?:registry|content)\/([\w.-]+)\/(?:codes\/)?([\w./-]+)\.(?:ya?ml|md)$/i.exec(file) ??
    [];
  const isCatalogs = name === "index" || (name === "catalog" && /^registry\/[^/]+\/[^/]+$/.test(file));
  return isCatalogs ? catalog : name && `${catalog}/${name}`;
}

/** Each page's own problems, by route. A page whose facts cannot be read has no other route than the one here. */
export function draftsOf(project: Project, routes: Map<string, Route>, diagnostics: Diagnostic[]) {
  const drafts = groupBy(diagnostics, ({ file }) => routeOfFile(file));
  const catalogOf = (file: string) => file.split("/")[1];
  // One unreadable catalog or migration takes many pages with it.
  const isShared = ({ file }: Diagnostic) => /^registry\/[^/]+\/(catalog\.|migrations\/)/.test(file);
  const causes = groupBy(project.diagnostics.filter(isShared), ({ file }) => catalogOf(file));
  const files = (folder: string) => listFiles(project.root, folder).map((name) => `${folder}/${name}`);
  for (const file of causes.size ? ["registry", "content"].flatMap(files) : []) {
    const [route, cause] = [routeOfFile(file), causes.get(catalogOf(file))];
    if (route && cause && !routes.has(route) && !drafts.has(route)) drafts.set(route, cause);
  }
  drafts.delete(undefined);
  return drafts as Map<string, Diagnostic[]>;
}
