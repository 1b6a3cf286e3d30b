import { withEntries } from "../catalog/entries.ts";
import type { Catalog, Project } from "../catalog/model.ts";
import { readPage } from "../catalog/page.ts";
import { retiredMarkdown } from "../wording/retired-page.ts";
import { pageFile } from "./layout.ts";
import { type ReadCatalog, type ReadProject, readProject } from "./read-project.ts";
import type { TextFile } from "./read-text.ts";
import { yamlOrigin } from "./read-yaml.ts";

const stated = <T extends { yaml: TextFile }>({ yaml, ...facts }: T) => ({ ...facts, origin: yamlOrigin(yaml) });

/** A retired code has no file of prose: its page is made from its migration row. */
function withRetiredPages(catalog: Catalog): Catalog {
  for (const entry of catalog.entries.values()) {
    if (!entry.retired) continue;
    entry.page = readPage({ file: pageFile(catalog.id, entry.slug), text: retiredMarkdown(catalog, entry.retired) });
  }
  return catalog;
}

function joinedCatalog(read: ReadCatalog): Catalog {
  const files = { ...stated(read), codes: read.codes.map(stated), migrations: read.migrations.map(stated) };
  return withRetiredPages(withEntries(files));
}

/** The model of a project whose files have been read. */
export const projectOf = (read: ReadProject): Project => ({ ...read, catalogs: read.catalogs.map(joinedCatalog) });

/** Reads all that can be read. A damaged file becomes a diagnostic, never an exception. */
export const loadProject = (root: string) => projectOf(readProject(root));
