import { splitTicks } from "./ticks.ts";

const escapeSyntax = (text: string) =>
  text.replace(/[\\`*[\]<>&|~#!]|(?<![a-z\d])_|_(?![a-z\d])|(?<=www)\.|:(?=\/\/)/gi, "\\$&");

/** Registry text as Markdown that says the same and nothing more. */
export function escapeMarkdown(text: string): string {
  return splitTicks(text)
    .map((run, index) => (index % 2 ? `\`${run}\`` : escapeSyntax(run)))
    .join("")
    .replace(/^(\d*)([-+.)])(?= |-)/, "$1\\$2");
}

/** A quote that opens with a bold sentence, from registry text. */
export const callout = (lead: string, text: string) => `> **${escapeMarkdown(lead)}** ${escapeMarkdown(text)}`;

export function fence(info: string, code: string): string {
  const longest = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const ticks = "`".repeat(longest + 1);
  return `${ticks}${info}\n${code}\n${ticks}`;
}
