import { problem } from "../diagnostics/diagnostic.ts";
import { reporters } from "../diagnostics/reporters.ts";
import { oneLine } from "../text/lines.ts";
import { printable, printableJson } from "../text/printable.ts";
import { splitTicks, withoutTicks } from "../text/ticks.ts";
import { escapeMarkdown } from "../text/write-markdown.ts";
import {
  changeSections,
  changeText,
  notListed,
  remedy,
  reportTitle,
  sectionOfChange,
  ticked,
  verdict,
} from "../wording/changes.ts";
import type { Change, Comparison } from "./comparison.ts";

/** A pull request's comment holds 65,536 characters. */
const mostPerSection = 50;

const plainText = (text: string) => printable(oneLine(withoutTicks(text)));

/** GitHub makes links of @name, #12 and addresses even if they are escaped, so a word joiner parts them. */
const commentText = (text: string) =>
  splitTicks(escapeMarkdown(printable(oneLine(text))))
    .map((run, index) => (index % 2 ? `\`${run}\`` : run.replace(/[@#](?=\w)|www(?=\\\.)|:(?=\/\/)/gi, "$&&#8288;")))
    .join("");

const subjectOf = ({ code }: Change) => code ?? "catalog.yaml";

/** Each section's title and lines, as registry text. The catalog is named only where codes of several have changed. */
function sectionsOf(changes: Change[], all: boolean | undefined) {
  const several = changes.some(({ catalog }) => catalog !== changes[0]?.catalog);
  const lineOf = (change: Change) => [
    `${several ? `${change.catalog} ` : ""}${ticked(subjectOf(change))}`,
    changeText(change),
  ];
  return Object.entries(changeSections).flatMap(([section, title]) => {
    const own = changes.filter((change) => sectionOfChange(change) === section);
    const lines = own.slice(0, all ? undefined : mostPerSection).map(lineOf);
    if (lines.length < own.length) lines.push([notListed(own.length - lines.length)]);
    return own.length ? [{ title, lines }] : [];
  });
}

function text({ base, notes, changes }: Comparison): string {
  const sections = sectionsOf(changes, true).map(({ title, lines }) =>
    [title, ...lines.map((parts) => `  ${parts.map(plainText).join("  ")}`)].join("\n"),
  );
  const ending = [...notes, verdict(base, changes), remedy(changes)].filter(Boolean).map(plainText);
  return [...sections, ending.join("\n")].join("\n\n");
}

function markdown({ base, notes, changes }: Comparison, all?: boolean): string {
  const sections = sectionsOf(changes, all).flatMap(({ title, lines }) => [
    `### ${title}`,
    lines.map((parts) => `- ${commentText(parts.join(" — "))}`).join("\n"),
  ]);
  return [`## ${reportTitle}`, ...[verdict(base, changes), ...notes].map(commentText), ...sections].join("\n\n");
}

function github({ base, notes, changes }: Comparison): string {
  const annotations = changes.map((change) => {
    const message = plainText(`${subjectOf(change)}: ${changeText(change)}`);
    const found = problem(change, changeSections[sectionOfChange(change)], message, plainText(remedy([change])));
    return reporters
      .github([found])
      .replace(/^::error/, change.breaking ? "$&" : "::notice")
      .replace(/%0A$/, "");
  });
  return [...annotations, plainText([verdict(base, changes), ...notes].join(" "))].join("\n");
}

export const diffReports = { text, markdown, github, json: (comparison: Comparison) => printableJson(comparison) };

export type DiffFormat = keyof typeof diffReports;
