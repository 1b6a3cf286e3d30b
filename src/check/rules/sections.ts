import { starterPage } from "../../authoring/starter.ts";
import { type Catalog, type Entry, registered } from "../../catalog/model.ts";
import {
  gapSections,
  hasCode,
  isWritten,
  type Page,
  type Section,
  type SectionTitle,
  sectionTitles,
} from "../../catalog/page.ts";
import { isAuthorsNote, isPlaceholder } from "../../catalog/placeholders.ts";
import { type Diagnostic, problem } from "../../diagnostics/diagnostic.ts";
import { pageFile } from "../../store/layout.ts";
import { oneLine } from "../../text/lines.ts";
import { nearest } from "../../text/spelling.ts";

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

const flatText = ({ prose, blocks }: Section) => oneLine([prose, ...blocks.map(({ code }) => code)].join(" "));

/** What errdex itself has written or advised, which is about no code of the user's. */
function templateTest(): (code: string, section: Section) => boolean {
  const starter = starterPage();
  const texts = new Set([...starter.page.sections.map(flatText).filter(Boolean), ...Object.values(advice)]);
  return (code, section) => code !== starter.code && texts.has(flatText(section));
}

type IsTemplate = ReturnType<typeof templateTest>;

function sectionFault({ code, gaps, origin }: Entry, page: Page, title: SectionTitle, isTemplate: IsTemplate) {
  const [section, again] = page.sections.filter((section) => section.title === title);
  const at = (line = section?.line ?? 1) => ({ file: page.file, line });
  const gap = gaps.find((gap) => gapSections.some((pair) => pair[0] === gap && pair[1] === title));
  if (!section) {
    const line = gap ? undefined : attemptAt(page, title);
    const fix = line ? `Write its heading as "## ${title}".` : `Add "## ${title}". ${advice[title]}`;
    return gap ? undefined : problem(at(line), "missing-section", `${code} has no section "${title}".`, fix);
  }
  if (again) return problem(at(again.line), "duplicate-section", `${code} has "${title}" twice.`, "Merge the two.");
  if (isTemplate(code, section) || (!hasCode(section) && isPlaceholder(section.prose))) {
    const message = `The section "${title}" of ${code} is ${flatText(section) ? "only a placeholder" : "empty"}.`;
    return problem(at(), "empty-section", message, gap ? "Write it, or delete its heading too." : advice[title]);
  }
  if (gap && isWritten(section)) {
    const message = `${code} lists ${gap} as a gap, but its page has one.`;
    return problem(origin.locate("gaps"), "filled-gap", message, `Take ${gap} off gaps, or run \`errdex sync\`.`);
  }
  if (gap || isWritten(section)) return undefined;
  return problem(at(), "no-example", `The Example of ${code} has no code block with code in it.`, advice[title]);
}

function pageFaults(entry: Entry, page: Page, isTemplate: IsTemplate): Diagnostic[] {
  const faults = sectionTitles.flatMap((title) => sectionFault(entry, page, title, isTemplate) ?? []);
  // A table of a thousand drafts should give a thousand problems, not three thousand.
  if (!faults[0] || faults.filter(({ rule }) => rule === "empty-section").length < sectionTitles.length) return faults;
  const message = `${entry.code} is a draft: each of its sections is empty or only a placeholder.`;
  return [problem(faults[0], "draft", message, "Write its Why it happens, Suggestion and Example.")];
}

/** Every code has a page that explains it, with a Suggestion and an Example unless its file lists them as gaps. */
export function* checkSections(catalog: Catalog): Generator<Diagnostic> {
  const isTemplate = templateTest();
  for (const entry of registered(catalog)) {
    const { code, slug, title, page, origin } = entry;
    if (isAuthorsNote(title)) {
      const fix = "Say in a few words what went wrong.";
      yield problem(origin.locate("title"), "placeholder-title", `The title of ${code} is a placeholder.`, fix);
    }
    if (page) yield* pageFaults(entry, page, isTemplate);
    else if (!catalog.broken.has(slug)) {
      const fix = `Write ${pageFile(catalog.id, slug)} with the sections Why it happens, Suggestion and Example.`;
      yield problem({ file: origin.file, line: 1 }, "undocumented", `${code} has no page.`, fix);
    }
  }
}
