import { urlStyle } from "../../src/catalog/urls.ts";
import { buildIndex } from "../../src/lookup/build-index.ts";
import { createLookup } from "../../src/lookup/lookup.ts";
import { loadProject } from "../../src/store/load.ts";
import { repository } from "./project.ts";

export function lookupOf(root = repository) {
  const project = loadProject(root);
  const index = JSON.parse(JSON.stringify(buildIndex(project, urlStyle(project.site))));
  return { ...createLookup(index), codes: index.catalogs.flatMap(({ codes }) => codes.map(({ code }) => code)) };
}
