import { type Catalog, registered } from "../../catalog/model.ts";
import { type Diagnostic, problem } from "../../diagnostics/diagnostic.ts";
import { publishedFile } from "../../store/layout.ts";

/** A link to a published code keeps working, and never quietly comes to mean something else. */
export function* checkPublished(catalog: Catalog): Generator<Diagnostic> {
  if ([...catalog.broken].some((name) => name.startsWith("migrations/"))) return;

  const slugs = new Set([...catalog.entries.values()].map(({ slug }) => slug));
  for (const code of catalog.published) {
    if (slugs.has(code) || catalog.broken.has(code)) continue;
    const file = publishedFile(catalog.id, code);
    const fix = `Restore it, or retire it with a row in registry/${catalog.id}/migrations/. If no site with it was ever deployed, delete ${file}.`;
    yield problem({ file, line: 1 }, "vanished", `${code} was published, and is gone from the registry.`, fix);
  }
  for (const { code, reused, formerly, origin } of registered(catalog)) {
    if (formerly && !reused) {
      const message = `${code} was retired by ${formerly.migration.origin.file}, and is used again.`;
      const fix = "Delete this file, take a new code, or add `reused: true` so that its page gives the old meaning.";
      yield problem(origin.locate("code"), "reused", message, fix);
    } else if (reused && !formerly) {
      const fix = "Add a migration row for its old meaning, or remove `reused`.";
      yield problem(origin.locate("reused"), "reused", `${code} is marked as reused, but was never retired.`, fix);
    }
  }
}
