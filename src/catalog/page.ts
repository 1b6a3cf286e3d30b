import type { Element } from "hast";
import { type Block, blockOf, elements, isTag, lineOf, parseMarkdown, textOf } from "./markdown.ts";
import type { Source } from "./source.ts";

export interface Section {
  title: string;
  line: number;
  /** Its first paragraph or list item, as registry text. */
  lead: string;
  /** All of its words outside code blocks. */
  prose: string;
  blocks: Block[];
}

export interface Page extends Source {
  /** The level-one heading, if there is one. */
  title: string | undefined;
  /** What comes before the first level-two heading is a section with no title. */
  sections: Section[];
  headings: { id: string; title: string; depth: number; line: number }[];
  links: { href: string; line: number }[];
}

function proseOf(element: Element): string {
  if (element.tagName === "pre") return "";
  return element.children.map((node) => (node.type === "element" ? proseOf(node) : textOf(node))).join("");
}

export function readPage(source: Source): Page {
  const open = (title: string, line: number): Section => ({ title, line, lead: "", prose: "", blocks: [] });
  let section = open("", 1);
  const page: Page = { ...source, title: undefined, sections: [section], headings: [], links: [] };

  for (const top of parseMarkdown(source.text).children) {
    if (top.type !== "element") continue;
    if (top.tagName === "h1") page.title ??= textOf(top);
    else if (top.tagName === "h2") {
      section = open(textOf(top), lineOf(top));
      page.sections.push(section);
    } else if (!/^h\d$/.test(top.tagName)) section.prose += `${proseOf(top)}\n`;

    for (const element of [top, ...elements(top)]) {
      const { tagName, properties } = element;
      const line = lineOf(element);
      const href = properties.href ?? properties.src;
      if (tagName === "pre") section.blocks.push(blockOf(element));
      else if (/^h[2-6]$/.test(tagName)) {
        page.headings.push({ id: String(properties.id), title: textOf(element), depth: +tagName.slice(1), line });
      } else if (href !== undefined && !String(href).startsWith("#user-content-")) {
        page.links.push({ href: String(href), line });
      } else if (!section.lead && /^(p|li)$/.test(tagName)) {
        const inline = element.children.filter((node) => !isTag(node, /^(pre|ul|ol)$/));
        const first = inline.find((node) => isTag(node, /^p$/)) ?? { ...element, children: inline };
        section.lead = textOf(first, true).replace(/\s+/g, " ").trim();
      }
    }
  }
  return page;
}

export function sectionOf(page: Page | undefined, title: string): Section | undefined {
  return page?.sections.find((section) => section.title === title);
}

export const blocksOf = (page: Page | undefined) => page?.sections.flatMap((section) => section.blocks) ?? [];
