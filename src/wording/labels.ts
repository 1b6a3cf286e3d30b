import type { SectionTitle } from "../catalog/page.ts";
import type { migrationAnchors, Route } from "../catalog/routes.ts";
import { inEnglish, phrases, type Translate } from "./phrases.ts";

export const markLabels = phrases("mark", { fails: "Fails", fixed: "Fixed", old: "Old answer", wrong: "Wrong answer" });

export const migrationSections = phrases("mapSection", {
  dispositions: "Dispositions",
  totals: "Totals and diagram",
  "reverse-view": "Reverse view",
  "new-codes": "New codes",
  inconsistencies: "Inconsistencies",
  questions: "Questions",
} satisfies Record<(typeof migrationAnchors)[number], string>);

export const sectionWords = phrases("section", { why: "Why it happens", suggestion: "Suggestion", example: "Example" });

/** A section's heading as a reader sees it. Its file has the English one, and so has its anchor. */
export function sectionHeading(title: string, translate: Translate): string | undefined {
  const { why, suggestion, example } = translate(sectionWords);
  const headings: Record<SectionTitle, string> = { "Why it happens": why, Suggestion: suggestion, Example: example };
  return Object.hasOwn(headings, title) ? headings[title as SectionTitle] : undefined;
}

export const navigationWords = phrases("nav", {
  home: "Look up an error",
  index: "All codes",
  ranges: "Range allocation",
  retry: "Retry",
  migration: "Migration: {{name}}",
  codes: "Codes",
  retired: "Retired codes",
  all: "All {{count}}…",
  count: { one: "{{count}} code", other: "{{count}} codes" },
  breadcrumb: "Breadcrumb",
  moved: "These pages are at",
  allOf: "all {{catalog}} codes",
});

/** A page that navigation lists: any of a catalog's but a code's. */
export interface Listed {
  kind: "index" | "ranges" | "retry" | "guide" | "migration";
  name: string;
}

export function listedAs(about: Route): Listed | undefined {
  if (about.kind === "guide") return { kind: about.kind, name: about.page?.title ?? about.name };
  if (about.kind === "migration") return { kind: about.kind, name: about.migration.name };
  const { kind } = about;
  return kind === "index" || kind === "ranges" || kind === "retry" ? { kind, name: "" } : undefined;
}

export function listedLabel({ kind, name }: Listed, translate: Translate): string {
  const words = translate(navigationWords);
  if (kind === "guide") return name;
  return kind === "migration" ? words.migration({ name }) : words[kind];
}

export function routeLabel(about: Route, translate = inEnglish): string | undefined {
  const listed = listedAs(about);
  return listed && listedLabel(listed, translate);
}

/** The words around a code's prose, on its page and in its Markdown twin. */
export const codePageWords = phrases("code", {
  markdown: "Markdown",
  copyLink: "Copy link",
  copy: "Copy",
  copyCode: "Copy code",
  deprecated: "This code is deprecated.",
  use: "Use `{{code}}`.",
  otherNames: "Also printed as {{names}}.",
  messages: "Messages",
  messagesCaption: "Its message may include",
  variablePart: "a part that varies",
  moreMessages: "{{count}} more",
  declaration: "Declaration",
  retrying: "Retrying:",
  retryHeader: "Its response always has a `{{header}}` header.",
  details: "Details",
  detailColumns: { field: "Field", rule: "Rule", meaning: "Meaning" },
  required: "required",
  notEnforced: "not enforced",
  oneOf: "One of {{values}}.",
  examples: "For example {{values}}.",
  absorbs: "Old names it absorbs",
  oldNames: "Old names",
  oldName: "Old name",
  unnamed: "{{title}} (had no code)",
  when: "When",
  always: "always",
  row: "Row",
  related: "Related codes",
});
