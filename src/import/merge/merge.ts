import type { Catalog } from "../../catalog/model.ts";
import { blocksOf, isWritten, type Page, sectionOf } from "../../catalog/page.ts";
import type { Gap } from "../../catalog/schemas/code.ts";
import { slugDealer, slugOf } from "../../catalog/slugs.ts";
import { blockFaults } from "../../examples/block-faults.ts";
import { editYaml } from "../../store/edit-yaml.ts";
import type { Sections } from "../../store/file-text.ts";
import { catalogFile, codeFile, pageFile } from "../../store/layout.ts";
import { savedText } from "../../store/read-text.ts";
import { writeFiles } from "../../store/write-files.ts";
import type { CodeRow } from "../code-rows.ts";
import type { Codes } from "../read-codes.ts";
import { type CatalogAdditions, catalogText, namingFor } from "./catalog-file.ts";
import { type FactChange, factChanges, factsOf, newFactsText } from "./code-facts.ts";
import { withUnchecked } from "./page-text.ts";
import { gapsToList, pathFinder, planPage } from "./pages.ts";
import { relinker, sectionText } from "./section-text.ts";

export interface MergeOptions extends Pick<CatalogAdditions, "alias" | "declared"> {
  /** Whether a missing Suggestion or Example is listed as a gap, or left for someone to write. */
  listsGaps: boolean;
  oldUrl?: string | undefined;
  /** What the declared files say of each code. */
  copied?: Map<string, CodeRow>;
}

export interface Merged {
  added: string[];
  changed: { code: string; changes: FactChange[] }[];
  filled: string[];
  /** Pages whose own prose differs from the file's, and stays. */
  kept: string[];
  retired: string[];
  unexplained: string[];
  gaps: Gap[];
  unchecked: number;
}

export const entryFor = (catalog: Catalog | undefined, { code }: CodeRow) =>
  catalog?.entries.get(code) ?? catalog?.aliased.get(code);

/** Each row's slug. Codes that can be their own slug go first, so that they keep it. */
function slugsFor(rows: CodeRow[], catalog: Catalog | undefined): Map<string, string> {
  const present = new Map([...(catalog?.entries.values() ?? [])].map(({ code, slug }) => [code, slug]));
  const deal = slugDealer(present.values());
  const fresh = rows.filter((row) => !entryFor(catalog, row)).map(({ code }) => code);
  const isOwnSlug = (code: string) => Number(slugOf(code) === code);
  for (const code of fresh.sort((a, b) => isOwnSlug(b) - isOwnSlug(a))) present.set(code, deal(code));
  return present;
}

const isExplained = (page: Page) => isWritten(sectionOf(page, "Why it happens"));

/** The one merge of rows into a catalog. It never overwrites prose. */
export async function mergeCodes(
  root: string,
  id: string,
  catalog: Catalog | undefined,
  { rows, kind }: Pick<Codes, "rows" | "kind">,
  options: MergeOptions,
): Promise<Merged> {
  const { listsGaps } = options;
  const live = rows.filter((row) => !entryFor(catalog, row)?.retired);
  const slugs = slugsFor(live, catalog);
  const relink = relinker(pathFinder(id, slugs), options.oldUrl);
  const sectionsOf = ({ why, suggestion, example }: CodeRow): Sections => [
    sectionText(why, relink),
    sectionText(suggestion, relink),
    sectionText(example, relink),
  ];
  const plans = live.map((row) => {
    const [entry, copy] = [entryFor(catalog, row), options.copied?.get(row.code)];
    const slug = entry?.slug ?? slugs.get(row.code) ?? "";
    const job = { root, listsGaps, file: pageFile(id, slug), old: catalog?.pages.get(slug) };
    return { row, entry, slug, ...planPage({ ...job, sections: sectionsOf(row), copied: copy && sectionsOf(copy) }) };
  });
  const faults = await blockFaults(plans.flatMap(({ page, text }) => (text ? blocksOf(page) : [])));

  const naming = namingFor(catalog, rows);
  const files: [string, string][] = [];
  const [changed, allGaps]: [Merged["changed"], Gap[]] = [[], []];
  for (const { row, entry, slug, page, text } of plans) {
    const gaps = gapsToList(page, entry?.gaps ?? [], listsGaps);
    const facts = { ...factsOf(row, entry, kind, naming), gaps };
    const changes = entry ? factChanges(entry, facts) : [];
    allGaps.push(...gaps);
    // The page goes first, so that a code whose file is there lacks nothing that this job had for it.
    if (text)
      files.push([
        page.file,
        withUnchecked(
          text,
          blocksOf(page).filter((block) => faults.has(block)),
        ),
      ]);
    if (!entry) files.push([codeFile(id, slug), newFactsText(facts)]);
    if (!entry || !changes.length) continue;
    const { file } = entry.origin;
    changed.push({ code: entry.code, changes });
    files.push([
      file,
      editYaml(
        { file, text: savedText(root, file) },
        changes.map(({ path, to }) => [path, to]),
      ),
    ]);
  }

  const codesWhere = (test: (plan: (typeof plans)[number]) => unknown) => plans.filter(test).map(({ row }) => row.code);
  const added = codesWhere(({ entry }) => !entry);
  const own = catalog?.origin.file ?? catalogFile(id);
  const before = catalog ? savedText(root, own) : "";
  const after = catalogText(id, catalog, before, { ...options, ...naming.added, codes: added });
  if (after !== before) files.unshift([own, after]);
  writeFiles(
    root,
    files.map(([file, content]) => [file, () => content]),
  );
  return {
    added,
    changed,
    filled: codesWhere(({ entry, text }) => entry && text),
    // Source code says in short what a page says in full, so that the two differ is no news.
    kept: codesWhere(({ differs }) => differs && kind !== "source"),
    retired: rows.filter((row) => entryFor(catalog, row)?.retired).map(({ code }) => code),
    unexplained: codesWhere(({ page }) => !isExplained(page)),
    gaps: allGaps,
    unchecked: faults.size,
  };
}
