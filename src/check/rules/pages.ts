import { type Catalog, type Entry, guidesOf, registered } from "../../catalog/model.ts";
import { type Page, sectionTitles } from "../../catalog/page.ts";
import { migrationName } from "../../catalog/routes.ts";
import { catalogPages } from "../../catalog/slugs.ts";
import { type Diagnostic, problem } from "../../diagnostics/diagnostic.ts";
import { codeFile, pageFile } from "../../store/layout.ts";
import { didYouMean, nearest } from "../../text/spelling.ts";

const fillers =
  "todo|tbd|tbc|tba|fixme|wip|xxx+|n/?a|none|placeholder|coming soon|to be (written|done|added|determined)";
const onlyFiller = new RegExp(`^(${fillers})?$`, "i");
const opensWithMarker = /^(TODO|TBD|FIXME|WIP|XXX)\b|^(todo|tbd|fixme) ?:|^lorem ipsum/i;

/** Whether every line is blank, punctuation, or a note that something is still to be written. */
function isPlaceholder(text: string): boolean {
  const lines = text.split("\n").map((line) => line.replace(/^[^\p{L}\p{N}]+/u, ""));
  const bare = (line: string) => line.replace(/(?<=[\p{L}\p{N}])[^\p{L}\p{N}]+$/u, "");
  const opening = lines.find(Boolean) ?? "";
  return (text.length < 200 && opensWithMarker.test(opening)) || lines.every((line) => onlyFiller.test(bare(line)));
}

const advice = {
  "Why it happens": "Say what causes it, starting with one plain sentence.",
  Suggestion: "Say what to do about it, the most likely fix first.",
  Example: "Add a fenced code block with the smallest thing that raises it, then the repair.",
};

/** The line where a section's heading was attempted: misspelt, at another level, or in bold. */
function attemptAt({ text }: Page, title: string): number | undefined {
  const isAttempt = (line: string) => line.length < 40 && nearest(line, [title], title.length / 4).length > 0;
  return text.split("\n").findIndex(isAttempt) + 1 || undefined;
}

function* checkSections(code: string, page: Page): Generator<Diagnostic> {
  for (const title of sectionTitles) {
    const [section, again] = page.sections.filter((section) => section.title === title);
    const at = { file: page.file, line: section?.line ?? 1 };
    if (!section) {
      const line = attemptAt(page, title);
      const fix = line ? `Write its heading as "## ${title}".` : `Add "## ${title}". ${advice[title]}`;
      yield problem({ ...at, line: line ?? 1 }, "missing-section", `${code} has no section "${title}".`, fix);
      continue;
    }
    const written = section.blocks.some((block) => !isPlaceholder(block.code));
    if (again) {
      yield problem(
        { ...at, line: again.line },
        "duplicate-section",
        `${code} has "${title}" twice.`,
        "Merge the two.",
      );
    } else if (!written && isPlaceholder(section.prose)) {
      const blank = !section.prose.trim() && section.blocks.every((block) => !block.code.trim());
      const message = `The section "${title}" of ${code} is ${blank ? "empty" : "only a placeholder"}.`;
      yield problem(at, "empty-section", message, advice[title]);
    } else if (title === "Example" && !written) {
      yield problem(at, "no-example", `The Example of ${code} has no code block with code in it.`, advice[title]);
    }
  }
}

function* checkEntry(catalog: Catalog, { code, slug, title, page, origin }: Entry): Generator<Diagnostic> {
  if (/^(TODO|TBD|FIXME)\b/.test(title)) {
    const fix = "Say in a few words what went wrong.";
    yield problem(origin.locate("title"), "placeholder-title", `The title of ${code} is a placeholder.`, fix);
  }
  const faults = page ? [...checkSections(code, page)] : [];
  // A table of a thousand drafts should give a thousand problems, not three thousand.
  if (faults[0] && faults.filter(({ rule }) => rule === "empty-section").length === sectionTitles.length) {
    const message = `${code} is a draft: each of its sections is empty or only a placeholder.`;
    yield problem(faults[0], "draft", message, "Write its Why it happens, Suggestion and Example.");
  } else yield* faults;
  if (!page && !catalog.broken.has(slug)) {
    const fix = `Write ${pageFile(catalog.id, slug)} with the sections Why it happens, Suggestion and Example.`;
    yield problem({ file: origin.file, line: 1 }, "undocumented", `${code} has no page.`, fix);
  }
}

/** Every code has a written page, and every page has a code. */
export function* checkPages(catalog: Catalog): Generator<Diagnostic> {
  const codes = registered(catalog);
  for (const entry of codes) yield* checkEntry(catalog, entry);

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
