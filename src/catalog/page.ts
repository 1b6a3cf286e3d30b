import Slugger from "github-slugger";
import type { Element, Root } from "hast";
import { elements, isTag, lineOf, parseMarkdown, textOf } from "../text/parse-markdown.ts";
import { type Block, blockOf } from "./block.ts";
import { isPlaceholder, isPlaceholderCode } from "./placeholders.ts";
import type { Gap } from "./schemas/code.ts";

export const sectionTitles = ["Why it happens", "Suggestion", "Example"] as const;

export type SectionTitle = (typeof sectionTitles)[number];

export interface Section {
  title: string;
  line: number;
  /** Its first paragraph or list item, as registry text. */
  lead: string;
  /** All of its words outside code blocks. */
  prose: string;
  blocks: Block[];
}

export interface Page {
  file: string;
  text: string;
  /** The level-one heading, if there is one. */
  title: string | undefined;
  /** What comes before the first level-two heading is a section with no title. */
  sections: Section[];
  headings: { id: string; title: string; depth: number; line: number }[];
  links: { href: string; line: number }[];
}

/** The one reading of a page that the check, the site and the terminal share. Each heading gets its anchor. */
export function parsePage(text: string): Root {
  const tree = parseMarkdown(text);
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

function proseOf(element: Element): string {
  if (element.tagName === "pre") return "";
  return element.children.map((node) => (node.type === "element" ? proseOf(node) : textOf(node))).join("");
}

export function readPage(source: Pick<Page, "file" | "text">): Page {
  const open = (title: string, line: number): Section => ({ title, line, lead: "", prose: "", blocks: [] });
  let section = open("", 1);
  const page: Page = { ...source, title: undefined, sections: [section], headings: [], links: [] };

  for (const top of parsePage(source.text).children) {
    if (top.type !== "element") continue;
    if (top.tagName === "h1") page.title ??= textOf(top);
    else if (top.tagName === "h2") {
      section = open(textOf(top), lineOf(top));
      page.sections.push(section);
    } else if (!/^h\d$/.test(top.tagName)) section.prose += `${proseOf(top)}\n\n`;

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

export const hasCode = (section: Section) => section.blocks.some((block) => !isPlaceholderCode(block.code));

/** Whether a section does its job: an Example has code, and the others say something. */
export function isWritten(section: Section | undefined): boolean {
  return Boolean(section && (hasCode(section) || (section.title !== "Example" && !isPlaceholder(section.prose))));
}

/** The sections that a page may lack, by the name that a code's `gaps` gives them. */
export const gapSections: [Gap, SectionTitle][] = [
  ["suggestion", "Suggestion"],
  ["example", "Example"],
];

export const gapsOf = (page: Page | undefined): Gap[] =>
  gapSections.filter(([, title]) => !isWritten(sectionOf(page, title))).map(([gap]) => gap);
