import type { Element } from "hast";
import { hastToHtml, htmlToHast } from "satteri";
import { oneLine } from "../../text/lines.ts";
import { elements, isTag, textOf } from "../../text/parse-markdown.ts";
import { capitalised } from "../../text/words.ts";
import { fence } from "../../text/write-markdown.ts";

/*
 * Docs tools each add markup of their own to Markdown, which no one parser knows. It is taken off here, and the words
 * inside it stay, on the lines that they were on.
 */

/** Markers around the content of a tag, which is often indented in a way that Markdown would take for code. */
const [opens, closes] = ["\uE000", "\uE001"];

const code = String.raw`(?<code>^[ \t>]*(?<ticks>\x60{3,}|~{3,})[^\x60\n]*\n[^]*?(?:^[ \t>]*\k<ticks>.*|(?![^]))|(?<span>\x60+)(?:[^\n]|\n(?!\n)){1,2000}?\k<span>|\\[<{])`;
const attributes = String.raw`(?:"[^"]{0,2000}"|'[^'\n]{0,500}'|\{(?:[^{}]|\{[^{}]{0,2000}\}){0,2000}\}|[^<>"'{}]){0,2000}`;
const markup = new RegExp(
  [
    code,
    "<!--(?<comment>(?:(?!<!--)[^])*?)-->",
    String.raw`(?<table><table[\s>](?:(?!<table)[^])*?</table>)`,
    "<pre[^<>]*>(?<pre>(?:(?!<pre)[^])*?)</pre>",
    String.raw`<(?<closing>/?)(?<name>[A-Za-z][\w.-]*)(?<attributes>(?:\s${attributes})?)/?>`,
    String.raw`^(?:!!!|\?\?\?\+?|===) (?<admonition>.*)(?<indented>(?:\n+(?: {4}|\t).*)*)`,
    String.raw`^[ \t]*::+ ?[a-z-]*(?<directive>.*)`,
    String.raw`(?<=^> ?)\[!(?<alert>\w+)\]`,
    String.raw`\{%[^%]*%\}|\{\{[<%][^{}]*[>%]\}\}|\{/\*(?:(?!\{/\*)[^])*?\*/\}|[ \t]*\{:[^{}\n]*\}[ \t]*$|\{" "\}`,
    String.raw`^(?:import (?:[\w*, ]|\{[^{}]*\})+ from ["'].*|import ["'].*|export (?:const|default|function) (?:.|\n(?!\n))*)`,
  ].join("|"),
  "gm",
);

const inlineMarks: Record<string, string> = {
  code: "`",
  kbd: "`",
  tt: "`",
  samp: "`",
  b: "**",
  strong: "**",
  i: "*",
  em: "*",
};
const htmlTags =
  /^(a|abbr|aside|blockquote|center|d[dlt]|details|div|fig(ure|caption)|font|h[1-6r]|img|li|mark|[ou]l|p|s|section|small|span|su[bp]|summary|u|var|w?br)$/;

/** These fold away what they are the title of, as a heading would. */
const folds = /^(Accordion|AccordionItem|Details|Expandable|Collapsible|Card|\w+Field)$/;

const lineEnds = (text: string) => text.replace(/[^\n]/g, "");
const attribute = (text: string, names: string) => new RegExp(`\\b(?:${names})=\\{?(["'])(.*?)\\1`).exec(text)?.[2];

function pipeTable(html: string): string {
  const rows = [...elements(htmlToHast(html) as Element)].filter((row) => row.tagName === "tr");
  const cellText = (cell: Element) =>
    oneLine(
      hastToHtml(cell.children)
        .trim()
        .replace(/^#+ /gm, "")
        .replace(/<\/(p|li)>|\n\s*\n/g, "<br>")
        .replace(/<\/?(p|ul|ol|li)>/g, ""),
    ).replaceAll("|", "\\|");
  const [header = [], ...body] = rows.map((row) => row.children.filter((cell) => isTag(cell, /^t[hd]$/)).map(cellText));
  const table = [header, header.map(() => "-"), ...body].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
  return `\n${table}\n${lineEnds(html).slice(body.length + 3)}`;
}

/** A comment is dropped, but for the facts that some docs keep in one, such as "added: v2". */
function factsInComment(comment: string): string {
  const facts = [...comment.matchAll(/^\s*(added|since|introduced|deprecated|removed): *(?:\n +- )?(v?\d.*)/gm)];
  const lines = facts.map(([, key, version]) => `**${key}:** ${key === "deprecated" ? `Since ${version}.` : version}`);
  return lines.join("\n") + lineEnds(comment).slice(Math.max(0, lines.length - 1));
}

function tagReplacer(text: string) {
  const closed = new Set(Array.from(text.matchAll(/<\/([A-Za-z][\w.-]*)>/g), ([, name]) => name));
  let href: string | undefined;
  return (tag: string, name: string, isClosing: boolean, attributes: string, isInTable: boolean): string => {
    const [mark, isEmpty] = [Object.hasOwn(inlineMarks, name) && inlineMarks[name], tag.endsWith("/>")];
    if (mark) return closed.has(name) ? mark : tag;
    // Any other is a placeholder, as in "no file at <path>".
    if (!isEmpty && !closed.has(name) && !/^(br|hr|img|li|p)$/.test(name)) return tag;
    if (/^[a-z]/.test(name) && !htmlTags.test(name) && !name.includes("-")) return tag;
    if (name === "br") return isInTable ? tag : " ";
    if (name === "img") return `![${attribute(attributes, "alt") ?? ""}](<${attribute(attributes, "src") ?? ""}>)`;
    if (name === "a" || name === "Link") {
      const target = href;
      href = isClosing ? undefined : attribute(attributes, "href|to");
      return href ? "[" : isClosing && target ? `](<${target}>)` : "";
    }
    if (isClosing) return /^(summary|li|h\d)$/.test(name) ? "" : closes;
    if (name === "li") return "- ";
    if (/^(summary|h\d)$/.test(name)) return `${"#".repeat(Number(name[1]) || 6)} `;
    const title = /^[A-Z]/.test(name) && attribute(attributes, "title|label|summary|name|text");
    const heading = title
      ? folds.test(name) && !attribute(attributes, "href")
        ? `###### ${title}`
        : `**${title}** `
      : "";
    return heading + lineEnds(tag) + (isEmpty ? "" : opens);
  };
}

/** Takes the indent of each tag's first line of content off all of its lines. */
function dedented(text: string): string {
  const indents: (number | undefined)[] = [];
  return text.replace(/^.*$/gm, (line) => {
    const [content, indent] = [line.replaceAll(opens, "").replaceAll(closes, ""), line.search(/[^ \t]|$/)];
    if (indents.length && line.trim()) indents[indents.length - 1] ??= indent;
    const result = content.trim() ? content.slice(Math.min(indent, indents.at(-1) ?? 0)) : "";
    for (const char of line) {
      if (char === opens) indents.push(undefined);
      else if (char === closes) indents.pop();
    }
    return result;
  });
}

/** Markdown or MDX as plain Markdown. */
export function withoutLayout(text: string): string {
  const replaceTag = tagReplacer(text);
  const flatten = (part: string): string =>
    part.replace(markup, (all: string, ...rest) => {
      const groups: Record<string, string | undefined> = rest.at(-1);
      const { comment, table, pre, name, admonition, directive, alert } = groups;
      if (groups.code) return all;
      if (comment !== undefined) return factsInComment(comment);
      if (table) return flatten(pipeTable(table));
      if (pre !== undefined) return fence("text", textOf(htmlToHast(pre) as Element).trim());
      if (alert) return `**${capitalised(alert.toLowerCase())}:**`;
      if (name) {
        const isInTable = /^ *\|/.test(part.slice(part.lastIndexOf("\n", rest.at(-3)) + 1, rest.at(-3)).slice(0, 5));
        return replaceTag(all, name, Boolean(groups.closing), groups.attributes ?? "", isInTable);
      }
      const title = /"(.*)"/.exec(admonition ?? "")?.[1] ?? directive?.replace(/\{.*\}|[[\]]/g, "").trim();
      const inside =
        admonition === undefined ? lineEnds(all) : flatten(groups.indented?.replace(/^( {4}|\t)/gm, "") ?? "");
      return (title ? `**${title}**` : "") + inside;
    });
  const flat = flatten(text);
  return flat.includes(opens) || flat.includes(closes) ? dedented(flat) : flat;
}
