import type { Element, ElementContent, Nodes, Root } from "hast";
import { markdownToHast } from "satteri";
import { limits } from "./limits.ts";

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

/** The parser takes time in the square of a quote's depth. */
export function assertShallow(text: string): void {
  if (/^(?: {0,3}>){2000}/m.test(text)) throw new TooDeepError();
}

/** Markdown as a tree of elements and text, and nothing else. */
export function parseMarkdown(text: string): Root {
  assertShallow(text);
  const tree = markdownToHast(text) as Root;
  defuse(tree);
  return tree;
}
