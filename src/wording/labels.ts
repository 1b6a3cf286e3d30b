import type { migrationAnchors, Route } from "../catalog/routes.ts";

export const retryLabel = (retryable: boolean) => (retryable ? "Retryable" : "Not retryable");

export const markLabels = { fails: "Fails", fixed: "Fixed", old: "Old answer", wrong: "Wrong answer" };

export const migrationSections: Record<(typeof migrationAnchors)[number], string> = {
  dispositions: "Dispositions",
  totals: "Totals and diagram",
  "reverse-view": "Reverse view",
  "new-codes": "New codes",
  inconsistencies: "Inconsistencies",
  questions: "Questions",
};

/** What a page that is not a code's is called in navigation. */
export function routeLabel(about: Route): string | undefined {
  if (about.kind === "index") return "All codes";
  if (about.kind === "ranges") return "Range allocation";
  if (about.kind === "retry") return "Retry";
  if (about.kind === "guide") return about.page?.title ?? about.name;
  if (about.kind !== "migration") return undefined;
  return `Migration: ${about.migration.name}`;
}

export const copyWords = { link: "Copy link", done: "Copied", failed: "Cannot copy" };

/** The words around a code's prose, on its page and in its Markdown twin. */
export const codePageWords = {
  markdown: "Markdown",
  retrying: "Retrying:",
  details: "Details",
  detailColumns: ["Field", "Rule", "Meaning"],
  absorbs: "Old names it absorbs",
  oldNames: "Old names",
  oldName: "Old name",
  unnamed: (title: string) => `${title} (had no code)`,
  when: "When",
  always: "always",
  row: "Row",
  related: "Related codes",
};
