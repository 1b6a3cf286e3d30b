import { existsSync } from "node:fs";
import { join } from "node:path";
import { namesInAnchor } from "../../catalog/anchors.ts";
import { gapSections, gapsOf, type Page, readPage, sectionOf } from "../../catalog/page.ts";
import { isPlaceholder } from "../../catalog/placeholders.ts";
import type { Gap } from "../../catalog/schemas/code.ts";
import { blankPage, newPageText, type Sections } from "../../store/file-text.ts";
import { savedText } from "../../store/read-text.ts";
import { fold } from "../../text/spelling.ts";
import { filledPageText } from "./page-text.ts";

/** Finds a code's page by an anchor or a file name of the old docs, such as "e100-file-not-found". */
export function pathFinder(id: string, slugs: Map<string, string>): (name: string) => string | undefined {
  const byFold = new Map([...slugs].map(([code, slug]) => [fold(code), slug]));
  return (name) => {
    const inAnchor = namesInAnchor(name).filter((run) => run === name || /\d|_/.test(run));
    const slug = slugs.get(name) ?? inAnchor.map((run) => byFold.get(fold(run))).find(Boolean);
    return slug && fold(name) ? `/${id}/${slug}/` : undefined;
  };
}

function readOrKeep(old: Page | undefined, file: string, saved: string): Page {
  const text = saved.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  return text === old?.text ? old : readPage({ file, text });
}

/** A section that waits to be written is no gap. */
function holdsPlaceholder(page: Page, gap: Gap): boolean {
  const section = sectionOf(page, gapSections.find(([name]) => name === gap)?.[1] ?? "");
  return Boolean(section && isPlaceholder(section.prose));
}

export interface PagePlan {
  page: Page;
  /** What to write, if anything. */
  text: string | undefined;
  /** Whether the page has prose of its own that differs from the row's. */
  differs: boolean;
}

export interface PageJob {
  root: string;
  file: string;
  old: Page | undefined;
  sections: Sections;
  copied: Sections | undefined;
  listsGaps: boolean;
}

/** What a code's page should be, given what a row says. */
export function planPage({ root, file, old, sections, copied, listsGaps }: PageJob): PagePlan {
  // Pages that are there before their catalog is are someone's too.
  const present =
    old ?? (existsSync(join(root, file)) ? readOrKeep(undefined, file, savedText(root, file)) : undefined);
  const isBlankDraft = listsGaps && sections[0] && present?.text === blankPage;
  const { text, differs } =
    present && !isBlankDraft
      ? filledPageText(present, savedText(root, present.file), sections, copied)
      : { text: newPageText(sections, listsGaps), differs: false };
  const page = readOrKeep(present, present?.file ?? file, text);
  return { page, differs, text: page === present ? undefined : text };
}

/** The gaps that a code's file should list. None that has been filled stays. */
export const gapsToList = (page: Page, listed: Gap[], listsGaps: boolean) =>
  gapsOf(page).filter((gap) => listed.includes(gap) || (listsGaps && !holdsPlaceholder(page, gap)));
