import { codeRoute } from "../../catalog/routes.ts";
import { pageUrl } from "../../catalog/urls.ts";
import { buildIndex } from "../../lookup/build-index.ts";
import { loadProject } from "../../store/load.ts";
import { markdownOf } from "../../wording/code-markdown.ts";
import { terminalPage } from "./terminal-page.ts";

/** The lookup's index, and each page by its route: in Markdown, and as a terminal shows it. */
export function takeSnapshot(root: string) {
  const project = loadProject(root);
  const index = buildIndex(project);
  const pages = project.catalogs.flatMap((catalog) => {
    const urlOf = (code: string) => pageUrl(index.urls, codeRoute(catalog, code));
    return [...catalog.entries.values()].map(
      (entry) => [codeRoute(catalog, entry.code), markdownOf(catalog, entry, urlOf)] as const,
    );
  });
  return {
    codes: { index, unreadable: project.diagnostics.length },
    markdown: Object.fromEntries(pages),
    terminal: Object.fromEntries(pages.map(([route, markdown]) => [route, terminalPage(markdown)])),
  };
}

export type Snapshot = ReturnType<typeof takeSnapshot>;
