import type { Nodes } from "mdast";
import { parseSource, rewrite, sourceOf } from "../../text/markdown-source.ts";
import { TooDeepError } from "../../text/parse-markdown.ts";
import { escapeMarkdown, fence } from "../../text/write-markdown.ts";
import { speaksOfErrors } from "../shapes.ts";

/** Where a link of the old docs should lead now. Without an address, its text stays as text. */
export type Relink = (href: string) => string | undefined;

const pathParts = (href: string) =>
  href
    .replace(/(\/(_?index|readme))?(\.mdx?|\.html?)?\/?(?=#|$)/i, "")
    .split(/[/#]/)
    .toReversed();

/** A link to one of the codes leads to its page here. Any other of the old site's needs that site's address. */
export function relinker(pathOfCode: (name: string) => string | undefined, oldUrl: string | undefined): Relink {
  return (href) => {
    if (/^(https?:|mailto:)/i.test(href)) return href;
    const [last = ""] = pathParts(href);
    const isNearby = !href.includes("#") || href.startsWith("#") || speaksOfErrors(href.replace(/#.*/, ""));
    const own = isNearby ? pathOfCode(last) : undefined;
    if (own || !oldUrl || !URL.canParse(href, oldUrl)) return own;
    const isSource = (address: string) => /\.mdx?(?=#|$)/.test(address);
    const { protocol, href: address } = new URL(href, oldUrl);
    const published = isSource(oldUrl) ? address : address.replace(/\.mdx?(?=#|$)/, /\.html?$/.exec(oldUrl)?.[0] ?? "");
    return /^https?:$/.test(protocol) ? published : undefined;
  };
}

function tidied(markdown: string, relink: Relink, depth = 0): string {
  const root = parseSource(markdown);
  const targets = new Map(
    root.children.flatMap((node) => (node.type === "definition" ? [[node.identifier, node.url]] : [])),
  );
  let hadHtmlBlock = false;
  const text = rewrite(markdown, root, (node: Nodes, inner) => {
    const source = () => sourceOf(markdown, node);
    if (node.type === "html") {
      hadHtmlBlock ||= root.children.includes(node) || source().includes("\n");
      return source().replace(/(?<!\\)</g, "\\<");
    }
    if (node.type === "heading" && node.depth < 3) return `### ${inner().replaceAll("\n", " ")}`;
    if (node.type === "definition") return "";
    if (node.type !== "link" && node.type !== "image" && node.type !== "linkReference") return undefined;
    const url = node.type === "linkReference" ? (targets.get(node.identifier) ?? "") : node.url;
    const [href, words] = [relink(url), node.type === "image" ? escapeMarkdown(node.alt ?? "") : inner()];
    if (href === url && node.type !== "linkReference") return undefined;
    return href
      ? `${node.type === "image" ? "!" : ""}[${words}](<${href.replace(/[<>\s]/g, encodeURIComponent)}>)`.replace(
          /\(<([^()]*)>\)$/,
          "($1)",
        )
      : words;
  });
  // What followed a tag was not read as Markdown, and now will be.
  return hadHtmlBlock && depth < 8 ? tidied(text, relink, depth + 1) : text;
}

function letsNextSectionStart(markdown: string): boolean {
  const { children } = parseSource(`${markdown}\n\n## Next`);
  return children.findIndex((node) => node.type === "heading" && node.depth < 3) === children.length - 1;
}

const plainFences = /^```[^`\n]*\n(?:(?!.*```).*\n)*```$/gm;

/** Markdown made to stay inside its section: raw HTML stays text, headings go below the page's own, fences are closed. */
export function sectionText(markdown: string, relink: Relink): string {
  // Most sections have nothing of the kind, and are not parsed.
  if (!/[<#]|\]\(|\]:|```|~~~|^ *[=-]+ *$|^[> ]{60}/m.test(markdown.replace(plainFences, "").replace(/`[^`\n]+`/g, "")))
    return markdown;
  try {
    const text = tidied(markdown, relink);
    const closings = [...new Set(text.match(/`{3,}|~{3,}/g))].map((ticks) => `${text}\n${ticks}`);
    return [text, ...closings].find(letsNextSectionStart) ?? fence("text", markdown);
  } catch (error) {
    if (error instanceof TooDeepError) return fence("text", markdown);
    throw error;
  }
}
