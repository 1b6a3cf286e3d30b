import type { Nodes } from "hast";
import { blockOf } from "../../catalog/block.ts";
import { parsePage } from "../../catalog/page.ts";
import { isTag, textOf } from "../../text/parse-markdown.ts";
import { printable } from "../../text/printable.ts";
import { markLabels } from "../../wording/labels.ts";
import { style } from "./style.ts";

const indent = (text: string, by: string) => text.replace(/^(?=.)/gm, by);

function render(node: Nodes): string {
  if (node.type === "text") return node.value === "\n" ? "" : printable(node.value).replaceAll("\n", " ");
  if (!("children" in node)) return "";
  const inner = () => node.children.map(render).join("");
  if (node.type !== "element") return inner();
  const { tagName } = node;
  if (tagName === "pre") {
    const { mark, title = "", code } = blockOf(node);
    const label = mark && (mark === "fixed" ? style.green : style.red)(markLabels[mark]);
    const caption = [label, title && style.dim(printable(title))].filter(Boolean).join(" ");
    return `${caption && `  ${caption}\n`}${indent(printable(code), "    ")}\n\n`;
  }
  if (tagName === "ul" || tagName === "ol") {
    const items = node.children.filter((child) => isTag(child, /^li$/));
    const bullet = (index: number) => (tagName === "ol" ? `${index + 1}.` : "-");
    return `\n${items.map((item, index) => `${bullet(index)} ${indent(render(item).trim(), "  ").trimStart()}`).join("\n")}\n\n`;
  }
  if (tagName === "code") return style.code(printable(textOf(node)));
  if (tagName === "strong") return style.bold(inner());
  if (/^h\d$/.test(tagName)) return `${style.bold(inner())}\n\n`;
  if (tagName === "tr")
    return `${node.children
      .filter((cell) => isTag(cell, /^t[hd]$/))
      .map(render)
      .join("  |  ")}\n`;
  return /^(p|table)$/.test(tagName) ? `${inner()}\n\n` : inner();
}

/** A page in Markdown as styled text for a terminal. */
export const terminalPage = (markdown: string) =>
  render(parsePage(markdown))
    .replace(/\n{3,}/g, "\n\n")
    .trim();
