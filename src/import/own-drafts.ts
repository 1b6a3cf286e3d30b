import { rmSync } from "node:fs";
import { join } from "node:path";
import type { Catalog, Entry } from "../catalog/model.ts";
import { newPageText } from "../store/file-text.ts";
import { savedText } from "../store/read-text.ts";
import type { CodeRow } from "./code-rows.ts";
import { namingFor } from "./merge/catalog-file.ts";
import { factsOf, newFactsText } from "./merge/code-facts.ts";
import { entryFor } from "./merge/merge.ts";
import { relinker, sectionText } from "./merge/section-text.ts";
import type { InputKind } from "./read-codes.ts";

/** Whether a code's files hold only what importing this row wrote, so that they can be had again at any time. */
export function isUntouchedDraft(root: string, catalog: Catalog, row: CodeRow, kind: InputKind): boolean {
  const entry = entryFor(catalog, row);
  if (!entry?.page || entry.retired || catalog.published.includes(entry.slug)) return false;
  const facts = { ...factsOf(row, undefined, kind, namingFor(catalog, [row])), gaps: entry.gaps };
  const asImported = (text: string) =>
    sectionText(
      text,
      relinker(() => undefined, undefined),
    );
  const page = newPageText(["", asImported(row.suggestion), asImported(row.example)], true);
  return entry.page.text === page && savedText(root, entry.origin.file) === newFactsText(facts);
}

export function removeCode(root: string, { origin, page }: Entry): void {
  for (const file of [origin.file, page?.file]) if (file) rmSync(join(root, file));
}
