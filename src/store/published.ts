import type { Project } from "../catalog/model.ts";
import { counted } from "../text/counted.ts";
import { publishedFile } from "./layout.ts";
import { writeFiles } from "./write-files.ts";

/** Notes each code that this build is the first to publish. */
export function recordPublished({ root, catalogs }: Project, log: (message: string) => void): void {
  const fresh = catalogs.flatMap(({ id, entries, published }) => {
    const known = new Set(published);
    return [...entries.values()].filter(({ slug }) => !known.has(slug)).map(({ slug }) => publishedFile(id, slug));
  });
  writeFiles(
    root,
    fresh.map((file) => [file, () => ""]),
  );
  if (fresh.length) log(`Recorded ${counted(fresh.length, "code")} as published. Commit the new files in registry/.`);
}
