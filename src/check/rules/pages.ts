import { type Catalog, guidesOf, registered } from "../../catalog/model.ts";
import { migrationName } from "../../catalog/routes.ts";
import { catalogPages } from "../../catalog/slugs.ts";
import { type Diagnostic, problem } from "../../diagnostics/diagnostic.ts";
import { codeFile } from "../../store/layout.ts";
import { didYouMean } from "../../text/spelling.ts";

/** Every guide can be a page, and every other page has a code. */
export function* checkPages(catalog: Catalog): Generator<Diagnostic> {
  const codes = registered(catalog);
  for (const [name, { file, title }] of guidesOf(catalog)) {
    const at = { file, line: 1 };
    if (!title) yield problem(at, "untitled-guide", "The guide has no title.", 'Start it with "# " and its title.');
    if (!/^guides\/[\w-]+$/.test(name)) {
      yield problem(
        at,
        "invalid-name",
        "The guide's name cannot be part of a URL.",
        "Use letters, digits and hyphens.",
      );
    }
  }

  const undocumented = codes.filter((entry) => !entry.page).map((entry) => entry.slug);
  const expected = new Set([
    ...codes.map(({ slug }) => slug),
    ...catalog.migrations.map(migrationName),
    ...catalogPages,
  ]);
  const retired = new Set([...catalog.entries.values()].flatMap((entry) => (entry.retired ? entry.slug : [])));
  for (const [name, { file }] of catalog.pages) {
    if (expected.has(name) || catalog.broken.has(name) || name.startsWith("guides/")) continue;
    const fix = retired.has(name)
      ? "Delete it: a retired code's page is made from its migration row."
      : `${didYouMean(name, undocumented)}Add ${codeFile(catalog.id, name)}, or move the page to guides/.`;
    yield problem({ file, line: 1 }, "orphan-page", `The page ${name} has no registry entry.`, fix);
  }
}
