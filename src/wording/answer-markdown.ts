import { escapeMarkdown } from "../text/write-markdown.ts";
import { answerWords } from "./lookup-words.ts";
import type { Translate } from "./phrases.ts";

interface Item {
  code: string;
  title: string;
  url: string;
  /** Sentences about it, as registry text. */
  lines?: string[];
}

const itemText = ({ code, title, url, lines = [] }: Item) =>
  [
    `- [\`${code}\`](${url}): ${escapeMarkdown(title)}`,
    ...lines.filter(Boolean).map((line) => `  - ${escapeMarkdown(line)}`),
  ].join("\n");

/** An answer for a ticket. It quotes no line of the log, which may hold secrets. */
export function answerMarkdown(matches: Item[], notes: string[], related: Item[], translate: Translate): string {
  const parts = [
    matches.map(itemText).join("\n"),
    ...notes.map(escapeMarkdown),
    related.length ? `${translate(answerWords).related}:\n\n${related.map(itemText).join("\n")}` : "",
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}
