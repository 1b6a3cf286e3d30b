import type { Entry, Project } from "../../../catalog/model.ts";
import { fileAddress, hostRepository, namedRepository, type Repository } from "../../../catalog/repository.ts";
import type { Route } from "../../../catalog/routes.ts";

/** A host's `editLink.baseUrl`, and the path from the host's root to the project. */
export type HostEditLink = { baseUrl: string; path: string } | undefined;

export function repositoryOf({ site }: Project, host: HostEditLink): Repository | undefined {
  if (host) return hostRepository(host.baseUrl, host.path);
  return site.repository ? namedRepository(site.repository) : undefined;
}

/** The address of the line that declares each code. */
export async function declarationLinks({ root, catalogs }: Project, repository: Repository | undefined) {
  const links = new Map<Entry, string>();
  if (!repository) return links;
  for (const catalog of catalogs.filter(({ declared }) => declared.length)) {
    // The readers take a while to load.
    const { declarationsOf } = await import("../../../import/declared.ts");
    for (const [entry, { file, line }] of await declarationsOf(root, catalog)) {
      links.set(entry, `${fileAddress(repository.view, file)}#L${line}`);
    }
  }
  return links;
}

/** Where a page's words are edited. A retired code's are in its migration, as are those of a map with no commentary. */
export function editLink(repository: Repository | undefined, about: Route | undefined, entry: Entry | undefined) {
  const facts = about?.kind === "migration" ? about.migration.origin.file : undefined;
  const file = entry?.retired ? entry.origin.file : (about?.page?.file ?? facts);
  return repository && file ? fileAddress(repository.edit, file).href : undefined;
}
