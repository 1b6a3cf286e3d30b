import type { Element, Nodes } from "hast";
import { escape as escapeHtml } from "html-escaper";
import { hastToHtml } from "satteri";
import { blockOf } from "../../../catalog/block.ts";
import { blocksOf, type Page, parsePage } from "../../../catalog/page.ts";
import { isTag, textOf } from "../../../text/parse-markdown.ts";
import { sectionHeading } from "../../../wording/labels.ts";
import { changedLines } from "./changed-lines.ts";
import { type BlockContext, blockHtml } from "./code-block.ts";
import { hrefOf, type Linking } from "./hrefs.ts";
import { codeSpanHtml, type Mentions, textHtml } from "./inline.ts";

interface Context extends Linking, Mentions, BlockContext {
  route: string;
}

const raw = (value: string) => ({ type: "raw", value }) as unknown as Element;

function transform(context: Context, page: Page, node: Nodes, linkable: boolean): Nodes {
  if (node.type === "text") return linkable && node.value.trim() ? raw(textHtml(context, node.value)) : node;
  if (node.type !== "element") return node;
  const { tagName } = node;
  if (tagName === "pre") return raw(blockHtml(blockOf(node), context));
  if (tagName === "code" && linkable) return raw(codeSpanHtml(context, textOf(node)));

  const heading = tagName === "h2" && sectionHeading(textOf(node), context.translate);
  if (heading) return { ...node, children: [{ type: "text", value: heading }] };

  const properties = { ...node.properties };
  if (tagName === "img") {
    const src = hrefOf(context, context.route, page, String(properties.src)) ?? "";
    // A page asks nothing of a third party, so a remote image is only linked to.
    if (!/^\/(?!\/)/.test(src))
      return raw(`<a href="${escapeHtml(src)}">${escapeHtml(String(properties.alt || src))}</a>`);
    properties.src = src;
  }
  if (tagName === "a") properties.href = hrefOf(context, context.route, page, String(properties.href));
  if (tagName === "table") properties.tabIndex = 0;
  const inner = linkable && !/^(a|h\d)$/.test(tagName);
  const children = node.children.map((child) => transform(context, page, child, inner) as Element);
  return { type: "element", tagName, properties, children };
}

/** A page's Markdown as HTML, cut before its first section so that a table can go between. */
export function proseHtml(given: Omit<Context, "changed">, page: Page | undefined): { intro: string; rest: string } {
  if (!page) return { intro: "", rest: "" };
  const context = { ...given, changed: changedLines(blocksOf(page)) };
  const nodes = parsePage(page.text).children.filter((node) => !isTag(node, /^h1$/));
  const html = (part: Nodes[]) =>
    hastToHtml(part.map((node) => transform(context, page, node, true)) as Element[]).trim();
  const cut = nodes.findIndex((node) => isTag(node, /^h2$/));
  return cut < 0
    ? { intro: html(nodes), rest: "" }
    : { intro: html(nodes.slice(0, cut)), rest: html(nodes.slice(cut)) };
}
