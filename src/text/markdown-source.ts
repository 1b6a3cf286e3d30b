import type { Nodes, Root } from "mdast";
import { markdownToMdast } from "satteri";
import { limits } from "./limits.ts";
import { assertShallow, TooDeepError } from "./parse-markdown.ts";

/* Markdown as its author typed it: a tree whose nodes point into the text, and edits that leave the rest alone. */

export const startOf = (node: Nodes) => node.position?.start.offset ?? 0;
export const endOf = (node: Nodes) => node.position?.end.offset ?? 0;
export const sourceOf = (text: string, node: Nodes) => text.slice(startOf(node), endOf(node));

export function parseSource(text: string): Root {
  assertShallow(text);
  return markdownToMdast(text, { features: { frontmatter: false } }) as Root;
}

export function wordsIn(node: Nodes): string {
  if (node.type === "image" || node.type === "imageReference") return "";
  return "children" in node ? node.children.map(wordsIn).join("") : "value" in node ? node.value : " ";
}

/** The text with some nodes replaced. `replace` gets each node, and a way to get what is inside it, edited in turn. */
export function rewrite(
  text: string,
  root: Nodes,
  replace: (node: Nodes, inner: () => string) => string | undefined,
): string {
  function between(nodes: Nodes[], from: number, to: number, depth: number): string {
    let [result, done] = ["", from];
    for (const node of nodes) {
      result += text.slice(done, startOf(node)) + visit(node, depth);
      done = endOf(node);
    }
    return result + text.slice(done, to);
  }
  function visit(node: Nodes, depth: number): string {
    if (depth > limits.markdownDepth) throw new TooDeepError();
    const children: Nodes[] = "children" in node ? node.children : [];
    const [first, last] = [children[0], children.at(-1)];
    const inner = () => (first && last ? between(children, startOf(first), endOf(last), depth + 1) : "");
    return replace(node, inner) ?? between(children, startOf(node), endOf(node), depth + 1);
  }
  return between("children" in root ? root.children : [], 0, text.length, 0);
}
