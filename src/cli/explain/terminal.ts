import type { Answer, Match } from "../../lookup/lookup.ts";
import { printable } from "../../text/printable.ts";
import { splitTicks } from "../../text/ticks.ts";
import { matchBadges } from "../../wording/badges.ts";
import { certaintyLabels, linesLabel } from "../../wording/labels.ts";
import { forOutput, style } from "./style.ts";

const inline = (text: string) =>
  splitTicks(printable(text))
    .map((run, index) => (index % 2 ? style.code(run) : run))
    .join("");

/** What this log, and not the code's page, has to say. */
function evidence(match: Match): string[] {
  const { excerpt, notes, faults } = match;
  const line =
    excerpt && `${style.dim(`${linesLabel(match)}:`)} ${excerpt.before}${style.bold(excerpt.match)}${excerpt.after}`;
  return [
    ...(line ? [line] : []),
    ...notes.map(inline),
    ...faults.map((fault) => `${style.yellow("Breaks the catalog's rules:")} ${inline(fault)}`),
  ];
}

function summary(match: Match): string {
  const badges = matchBadges(match).map(({ text }) => style.yellow(`[${text}]`));
  const heading = [style.bold(style.code(match.code)), style.bold(printable(match.title)), ...badges].join("  ");
  return [heading, inline(match.suggestion), ...evidence(match), style.dim(match.url)].join("\n  ");
}

/** The page if there is one code; else a summary of each. */
export function answerText({ matches, notes }: Answer, pageOf: (match: Match) => string): string {
  const [first] = matches;
  const guessed = first?.certainty === "guess";
  const parts = notes.map(inline);
  if (!first) parts.unshift("No known error code found.");
  else if (guessed) parts.push("No exact match. Did you mean:", ...matches.map(summary));
  else if (matches.length > 1) parts.unshift(...matches.map(summary));
  else {
    const label = certaintyLabels[first.certainty];
    parts.unshift(
      [label && style.yellow(`${label}.`), ...evidence(first)].filter(Boolean).join("\n"),
      pageOf(first),
      first.url,
    );
  }
  return forOutput(parts.filter(Boolean).join("\n\n"));
}
