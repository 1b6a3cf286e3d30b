import Slugger from "github-slugger";
import type { Element, ElementContent, Nodes, Root } from "hast";
import { markdownToHast } from "satteri";
import { splitTicks } from "./labels.ts";
import { limits } from "./limits.ts";

export const sectionTitles = ["Why it happens", "Suggestion", "Example"] as const;

/** Words in a fence's info string. `old` and `wrong` exempt a block from the envelope's rules. */
const marks = ["fails", "fixed", "old", "wrong"] as const;

export interface Block {
  lang: string;
  code: string;
  mark: (typeof marks)[number] | undefined;
  title: string | undefined;
  line: number;
}

export const lineOf = (node: Nodes) => node.position?.start.line ?? 1;

export const isTag = (node: Nodes, pattern: RegExp): node is Element =>
  node.type === "element" && pattern.test(node.tagName);

/** With `ticks`, inline code keeps its backticks, as in registry text. */
export function textOf(node: Nodes, ticks = false): string {
  if (node.type === "text") return node.value;
  const text = "children" in node ? node.children.map((child) => textOf(child, ticks)).join("") : "";
  return ticks && isTag(node, /^code$/) ? `\`${text}\`` : text;
}

export function* elements(parent: Root | Element): Generator<Element> {
  for (const child of parent.children) {
    if (child.type !== "element") continue;
    yield child;
    yield* elements(child);
  }
}

export function blockOf(pre: Element): Block {
  const { lang, meta } = (pre.children[0]?.data ?? {}) as { lang?: string; meta?: string };
  const title = /title="([^"]*)"/.exec(meta ?? "");
  const words = (meta ?? "")
    .replace(title?.[0] ?? "", "")
    .toLowerCase()
    .split(/\s+/);
  return {
    lang: lang?.toLowerCase() ?? "text",
    code: textOf(pre).replace(/\n$/, ""),
    mark: marks.find((mark) => words.includes(mark)),
    title: title?.[1],
    line: lineOf(pre),
  };
}

export class TooDeepError extends Error {}

/** Raw HTML becomes text and comments go, so no author's or importer's text is ever markup. */
function defuse(parent: Root | Element, depth = 0): void {
  if (depth > limits.markdownDepth) throw new TooDeepError();
  parent.children = (parent.children as Nodes[]).flatMap((node): ElementContent[] => {
    if (node.type === "element") defuse(node, depth + 1);
    if (node.type === "element" || node.type === "text") return [node];
    const source = "value" in node ? node.value : "";
    const value = source.replace(/<!--.*?(-->|$)/gs, "");
    if (!value.trim()) return [];
    const text = { type: "text" as const, value };
    return [depth ? text : { type: "element", tagName: "p", properties: {}, children: [text] }];
  });
}

/** The one reading of Markdown that the check, the site and the terminal share. */
export function parseMarkdown(text: string): Root {
  const tree = markdownToHast(text) as Root;
  defuse(tree);
  const slugger = new Slugger();
  for (const heading of elements(tree)) {
    if (!/^h\d$/.test(heading.tagName)) continue;
    const typed = textOf(heading).replace(/\s+/g, " ").replace(/\s?:$/, "").trim();
    const title = sectionTitles.find((name) => name.toLowerCase() === typed.toLowerCase());
    if (title) heading.children = [{ type: "text", value: title }];
    heading.properties.id ??= slugger.slug(title ?? typed);
  }
  return tree;
}

const escapeSyntax = (text: string) =>
  text.replace(/[\\`*[\]<>&|~#!]|(?<![a-z\d])_|_(?![a-z\d])|(?<=www)\.|:(?=\/\/)/gi, "\\$&");

/** Registry text as Markdown that says the same and nothing more. */
export function escapeMarkdown(text: string): string {
  return splitTicks(text)
    .map((run, index) => (index % 2 ? `\`${run}\`` : escapeSyntax(run)))
    .join("")
    .replace(/^(\d*)([-+.)])(?= |-)/, "$1\\$2");
}

export function fence(info: string, code: string): string {
  const longest = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const ticks = "`".repeat(longest + 1);
  return `${ticks}${info}\n${code}\n${ticks}`;
}
