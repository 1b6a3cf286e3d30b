import { pageText } from "../store/file-text.ts";
import { isTag, parseMarkdown, TooDeepError } from "../text/parse-markdown.ts";
import { fence } from "../text/write-markdown.ts";
import type { TableRow } from "./table.ts";

/** Code spans, fences, escapes, indented code and autolinks; or else, captured, a "<" that opens raw HTML. */
const codeOrTag = /(`{1,20}|~{3,20})[\s\S]*?\1|\\.|^(?: {4}|\t).*|<(?:https?|mailto):[^\s<>]+>|(<)(?=[a-z/!?])/gim;

/** Escaped, a comment is kept and so is the Markdown after a tag. */
const escapeTags = (markdown: string) => markdown.replace(codeOrTag, (match, _, tag) => (tag ? "\\<" : match));

function demoteHeadings(markdown: string): string {
  let [demoted, done] = ["", 0];
  for (const { position } of parseMarkdown(markdown).children.filter((node) => isTag(node, /^h[12]$/))) {
    const [start = 0, end = 0] = [position?.start.offset, position?.end.offset];
    const words = markdown.slice(start, end).replace(/^\s*#+\s*|\n[\s=-]+$/g, "");
    demoted += `${markdown.slice(done, start)}### ${words.replaceAll("\n", " ")}`;
    done = end;
  }
  return demoted + markdown.slice(done);
}

const letsNextSectionStart = (markdown: string) =>
  parseMarkdown(`${markdown}\n\n## Next`).children.some((node) => isTag(node, /^h2$/));

/** A cell's Markdown, made to stay inside its section: its headings go below the page's own, and an open fence is closed. */
function contained(markdown: string): string {
  try {
    const text = demoteHeadings(escapeTags(markdown));
    const closings = [...new Set(text.match(/`{3,}|~{3,}/g))].map((ticks) => `${text}\n${ticks}`);
    return [text, ...closings].find(letsNextSectionStart) ?? fence("text", markdown);
  } catch (error) {
    if (error instanceof TooDeepError) return fence("text", markdown);
    throw error;
  }
}

export function pageOf({ why, suggestion, example }: TableRow): string {
  // Compilers underline with tildes, so those are a fence only at the very start.
  const fenced = /(^|\n) {0,3}```|^~~~/.test(example);
  return pageText([
    contained(why),
    contained(suggestion),
    fenced ? contained(example) : example && fence("text", example),
  ]);
}
