import type { Nodes, RootContent } from "mdast";
import type { Location } from "../../diagnostics/diagnostic.ts";
import { UserError } from "../../diagnostics/user-error.ts";
import type { TextFile } from "../../store/read-text.ts";
import { some } from "../../text/counted.ts";
import { oneLine } from "../../text/lines.ts";
import { parseSource, rewrite, sourceOf, wordsIn } from "../../text/markdown-source.ts";
import { fold } from "../../text/spelling.ts";
import { escapeMarkdown } from "../../text/write-markdown.ts";
import { cellsOfPair } from "../data/collections.ts";
import { yamlTree } from "../data/tree.ts";
import type { FieldMap } from "../field-map.ts";
import type { Cell } from "../table.ts";
import { withoutLayout } from "./layout-markup.ts";

/** A page as plain Markdown, any part of which can stand alone. */
export interface MarkdownFile {
  file: string;
  text: string;
  blocks: RootContent[];
  frontMatter: Cell[];
}

/** Reference links and footnotes get their targets, which would otherwise stay behind at the foot of the page. */
function withoutReferences(text: string, blocks: RootContent[]): string {
  const links = new Map(blocks.flatMap((node) => (node.type === "definition" ? [[node.identifier, node.url]] : [])));
  const notes = new Map(
    blocks.flatMap((node) => (node.type === "footnoteDefinition" ? [[node.identifier, wordsIn(node)]] : [])),
  );
  return rewrite(text, { type: "root", children: blocks }, (node: Nodes, inner) => {
    if (node.type === "linkReference") return `[${inner()}](<${links.get(node.identifier) ?? ""}>)`;
    if (node.type === "imageReference") return `![${node.alt ?? ""}](<${links.get(node.identifier) ?? ""}>)`;
    if (node.type === "footnoteReference") return ` (${escapeMarkdown(oneLine(notes.get(node.identifier) ?? ""))})`;
    return isReference(node) ? sourceOf(text, node).replace(/[^\n]/g, "") : undefined;
  });
}

const isReference = ({ type }: Nodes) => type === "definition" || type === "footnoteDefinition";

export function readDocument({ file, text: source }: TextFile, fields: FieldMap): MarkdownFile {
  const [head = "", yaml] = /^---[ \t]*\n([\s\S]*?\n)??---[ \t]*(?:\n|$)/.exec(source) ?? [];
  const pairs = yaml ? (yamlTree({ file, text: `\n${yaml}` }).pairs ?? []) : [];
  let text = head.replace(/[^\n]/g, "") + withoutLayout(source.slice(head.length));
  let blocks = parseSource(text).children;
  if (blocks.some(isReference)) {
    text = withoutReferences(text, blocks);
    blocks = parseSource(text).children;
  }
  const frontMatter = pairs.flatMap((pair) => cellsOfPair(pair, fields));
  return { file, text, frontMatter, blocks: blocks.filter(({ type }) => type !== "thematicBreak") };
}

export const unnumbered = (heading: string) => heading.replace(/^\d+\.[\d.]* /, "");

/** The part of a page under the heading that `--name` gives. */
export function underHeading(document: MarkdownFile, name: string | undefined): MarkdownFile {
  if (name === undefined) return document;
  const { file, blocks } = document;
  const headings = blocks.filter((block) => block.type === "heading");
  const first = headings.find((heading) =>
    [wordsIn(heading), unnumbered(wordsIn(heading))].map(fold).includes(fold(name)),
  );
  if (!first)
    throw new UserError(`${file} has no heading "${name}". Give --name one of ${some(headings.map(wordsIn))}.`, 1);
  const next = headings.slice(headings.indexOf(first) + 1).find(({ depth }) => depth <= first.depth);
  return { ...document, blocks: blocks.slice(blocks.indexOf(first), next && blocks.indexOf(next)) };
}

export const placeOf = ({ file }: MarkdownFile, node: Nodes): Location => ({
  file,
  line: node.position?.start.line ?? 1,
});
