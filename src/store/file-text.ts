import { stringify } from "yaml";
import { sectionTitles } from "../catalog/page.ts";

/** Markdown in the three sections. One that is not written holds a placeholder, which the check refuses. */
export function pageText(sections: (string | undefined)[]): string {
  return sectionTitles.map((title, index) => `## ${title}\n\n${sections[index] || "TODO"}\n`).join("\n");
}

export const yamlText = (facts: object) => stringify(facts, { lineWidth: 0 });
