import type { Block } from "../../catalog/block.ts";
import { hasCode, type Page, type Section, sectionTitles } from "../../catalog/page.ts";
import { isPlaceholder } from "../../catalog/placeholders.ts";
import type { Sections } from "../../store/file-text.ts";

const isUnwritten = (section: Section | undefined) => !section || (!hasCode(section) && isPlaceholder(section.prose));

/**
 * A page with the sections that it lacks filled in, and not a byte of its own prose changed. `raw` is its text as it is
 * saved. What was `copied` from a declared file is no one's prose, so fuller docs go before it.
 */
export function filledPageText(
  page: Page,
  raw: string,
  sections: Sections,
  copied: Sections | undefined,
): { text: string; differs: boolean } {
  const lines = raw.split(/(?<=\n)/);
  const parts = page.sections.map((section, place) => ({
    section: section as Section | undefined,
    title: section.title,
    text: lines.slice(section.line - 1, (page.sections[place + 1]?.line ?? lines.length + 1) - 1).join(""),
  }));
  const lineEnd = raw.includes("\r\n") ? "\r\n" : "\n";
  let differs = false;
  for (const [place, title] of sectionTitles.entries()) {
    const [part, wanted = ""] = [parts.find((each) => each.title === title), sections[place]];
    const present =
      part?.text
        .replace(/^.*\s*/, "")
        .replaceAll("\r\n", "\n")
        .trim() ?? "";
    const isCopy = present === copied?.[place];
    if (!wanted || present.includes(wanted)) continue;
    differs ||= !isUnwritten(part?.section) && !isCopy;
    if (!isUnwritten(part?.section) && !isCopy) continue;
    const body = isCopy && !wanted.includes(present) ? `${wanted}\n\n${present}` : wanted;
    const after = parts.findLastIndex(
      (each) => !each.title || sectionTitles.slice(0, place).some((earlier) => earlier === each.title),
    );
    const filled = { section: undefined, title, text: `## ${title}\n\n${body}\n`.replaceAll("\n", lineEnd) };
    parts.splice(part ? parts.indexOf(part) : after + 1, part ? 1 : 0, filled);
  }
  const spaced = parts.map(({ section, text }, place) => {
    const next = parts[place + 1];
    return text.trim() && next && !(section && next.section) ? text.trimEnd() + lineEnd + lineEnd : text;
  });
  return { text: spaced.join(""), differs };
}

/** Marks the examples that do not parse, so that the check lets them be as the docs had them. */
export function withUnchecked(text: string, blocks: Block[]): string {
  const lines = text.split("\n");
  for (const { line } of blocks) lines[line - 1] = lines[line - 1]?.replace(/\r?$/, " unchecked$&") ?? "";
  return lines.join("\n");
}
