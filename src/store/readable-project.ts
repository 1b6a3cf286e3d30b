import type { Catalog, Project } from "../catalog/model.ts";
import { reporters } from "../diagnostics/reporters.ts";
import { UserError } from "../diagnostics/user-error.ts";
import { loadProject } from "./load.ts";

/** A project whose files can all be read, with only the catalog named, if one is. Its pages may still be drafts. */
export function readableProject(root: string, only?: string): Project {
  const project = loadProject(root);
  if (project.diagnostics.length) throw new UserError(reporters.text(project.diagnostics), 1);
  if (only === undefined) return project;
  const catalogs = project.catalogs.filter(({ id }) => id === only);
  if (!catalogs.length)
    throw new UserError(`There is no catalog "${only}". The catalogs are: ${idsOf(project.catalogs)}.`);
  return { ...project, catalogs };
}

export const idsOf = (catalogs: Catalog[]) => catalogs.map(({ id }) => id).join(", ");
