import type { Answer, Match, Related } from "../../lookup/lookup.ts";
import { printable, printableJson } from "../../text/printable.ts";
import { splitTicks } from "../../text/ticks.ts";
import { certaintyLabel, matchBadges } from "../../wording/badges.ts";
import { answerWords, linesLabel } from "../../wording/lookup-words.ts";
import { forOutput, style } from "./style.ts";

const inline = (text: string) =>
  splitTicks(printable(text))
    .map((run, index) => (index % 2 ? style.code(run) : run))
    .join("");

/** What this log, and not the code's page, has to say. */
function evidence(match: Match, file?: string): string[] {
  const { excerpt, notes, faults } = match;
  const [first, ...others] = (match.files ?? [{ ...match, file }]).map((lines) => printable(linesLabel(lines)));
  const line = excerpt && `${style.dim(`${first}:`)} ${excerpt.before}${style.bold(excerpt.match)}${excerpt.after}`;
  return [
    ...(line ? [line] : []),
    ...others.map(style.dim),
    ...notes.map(inline),
    ...faults.map((fault) => `${style.yellow(answerWords.fault)} ${inline(fault)}`),
  ];
}

const heading = ({ code, title }: Related) => `${style.bold(style.code(code))}  ${style.bold(printable(title))}`;

function summary(match: Match, file?: string): string {
  const badges = matchBadges(match).map(({ text }) => style.yellow(`[${printable(text)}]`));
  const lines = [
    [heading(match), ...badges].join("  "),
    inline(match.suggestion),
    ...evidence(match, file),
    style.dim(match.url),
  ];
  return lines.filter(Boolean).join("\n  ");
}

function withPage(match: Match, page: string): string[] {
  const label = certaintyLabel(match.certainty);
  return [[label && style.yellow(`${label}.`), ...evidence(match)].filter(Boolean).join("\n"), page, match.url];
}

function relatedText(related: Related[]): string {
  const items = related.map((page) => `\n  ${heading(page)}\n    ${style.dim(page.url)}`);
  return items.length ? `${answerWords.related}:${items.join("")}` : "";
}

const paragraphs = (parts: string[]) => forOutput(parts.filter(Boolean).join("\n\n"));

/** The one code's `page`, if it is given; else a summary of each. */
export function answerText({ matches, notes, related }: Answer, page: string): string {
  const [first] = matches;
  const parts = notes.map(inline);
  const summaries = () => matches.map((match) => summary(match));
  if (!first) parts.unshift(answerWords.nothing);
  else if (first.certainty === "guess") parts.push(answerWords.guesses, ...summaries());
  else parts.unshift(...(page ? withPage(first, page) : summaries()));
  return paragraphs([...parts, relatedText(related)]);
}

/** Codes that have just been seen, in `file` if that needs saying. */
export const summariesText = ({ matches, notes }: Answer, file: string | undefined) =>
  paragraphs([...matches.map((match) => summary(match, file)), ...notes.map(inline)]);

/** What --follow prints with --json: one object a line. */
export const jsonLines = {
  news: ({ matches, unknown, notes }: Answer, file: string | undefined) =>
    [
      ...matches.map((match) => ({ event: "match", file, ...match })),
      ...unknown.map((code, place) => ({ event: "unknown", file, code, note: notes[place] })),
    ]
      .map((event) => printableJson(event, 0))
      .join("\n"),
  summary: (answer: Answer) => printableJson({ event: "summary", ...answer }, 0),
};
