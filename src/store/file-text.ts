import { stringify } from "yaml";
import { sectionTitles } from "../catalog/page.ts";

/** The Markdown of each section, in the page's order. */
export type Sections = [why: string, suggestion: string, example: string];

/** A new page. With `listsGaps`, a section with nothing to say is left out; else it holds a placeholder. */
export function newPageText(sections: Sections, listsGaps: boolean): string {
  return sectionTitles
    .flatMap((title, place) =>
      sections[place] || !listsGaps || !place ? `## ${title}\n\n${sections[place] || "TODO"}\n` : [],
    )
    .join("\n");
}

/** A placeholder in each section, which the check refuses. */
export const blankPage = newPageText(["", "", ""], false);

export const yamlText = (facts: object) => stringify(facts, { lineWidth: 0 });
