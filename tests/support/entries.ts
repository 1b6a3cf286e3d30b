import { importCodes } from "../../src/import/import-codes.ts";
import { loadProject } from "../../src/store/load.ts";
import { folder } from "./project.ts";

/** The first catalog's entries by code, each with the Markdown of its sections. */
export function entriesOf(project) {
  const entries = [...loadProject(project.root).catalogs[0].entries.values()].map((entry) => {
    const section = (title) =>
      entry.page?.text
        .split(/^## /m)
        .find((part) => part.startsWith(title))
        ?.slice(title.length)
        .trim();
    return [
      entry.code,
      { ...entry, why: section("Why it happens"), suggestion: section("Suggestion"), example: section("Example") },
    ];
  });
  return Object.fromEntries(entries);
}

/** A new project with these files, of which the first, or the folder that it is in, has been imported. */
export async function importedFrom(files, options = {}) {
  const project = folder();
  for (const [file, text] of Object.entries(files)) project.write(file, text);
  const result = await importCodes(project.root, project.root, Object.keys(files)[0].replace(/\/.*/, ""), {
    catalog: "app",
    ...options,
  });
  return { project, result, entries: entriesOf(project) };
}
