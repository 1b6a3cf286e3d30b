import { capitalised } from "../../text/words.ts";
import { ancestorOf, childrenOf, descendantsOf, type SyntaxNode } from "./grammars.ts";

export interface DocComment {
  text: string;
  /** Written as documentation, or on the member's own line, so that it can be about nothing else. */
  isOwn: boolean;
}

const isDoc = (source: string) => /^(\/\*\*|\/\/\/|#:)/.test(source);

function withoutMarkers(source: string): string {
  const inner = source.startsWith("/*")
    ? source.replace(/^\/\*+<?|\*+\/$/g, "").replace(/^[ \t]*\*(?!\*) ?/gm, "")
    : source.replace(/^(\/\/[/!]?<?|#[:#]?) ?/, "");
  return /^\s*(eslint|biome|prettier|noqa|nolint|NOLINT|#?nosec|lint:|go:|type:|pylint|@ts-|#?(end)?region|ReSharper)/.test(
    inner,
  )
    ? ""
    : inner;
}

/** Finds the comments that stand right above a node, and the one after it on its line. */
export function commentFinder(root: SyntaxNode, text: string): (node: SyntaxNode) => DocComment | undefined {
  const all = descendantsOf(root, "comment line_comment block_comment attribute_item").map((node) => {
    const source = text.slice(node.startIndex, node.endIndex).trimEnd();
    return { source, start: node.startIndex, isComment: node.type !== "attribute_item" };
  });
  const byEnd = new Map(all.map((found) => [found.start + found.source.length, found]));
  const byStart = new Map(all.map((found) => [found.start, found]));
  const before = (at: number) => text.slice(Math.max(0, at - 200), at);

  function above(at: number): string[] {
    const gap = /[ \t]*\n?[ \t]*$/.exec(before(at))?.[0] ?? "";
    const found = byEnd.get(at - gap.length);
    const trailsAnother = found && gap.includes("\n") && /\S[ \t]*$/.test(before(found.start));
    return found && !trailsAnother ? [...above(found.start), ...(found.isComment ? [found.source] : [])] : [];
  }

  return (node) => {
    const modifiers = /(?:^|\n|\*\/)([\w \t|<>]*(?:\(crate\)[\w ]*)?)$/.exec(before(node.startIndex))?.[1] ?? "";
    const annotated = (node.type === "variable_declarator" && ancestorOf(node, /^field_declaration$/)) || node;
    const leading = above(Math.min(annotated.startIndex, node.startIndex - modifiers.length));
    const end = node.startIndex + text.slice(node.startIndex, node.endIndex).trimEnd().length;
    const trailing = byStart.get(
      end + (/^[ \t]*(?:as const)?[,;]?[ \t]*/.exec(text.slice(end, end + 200))?.[0].length ?? 0),
    );
    const inside = node.type === "preproc_def" ? /\/[/*].*/.exec(node.text)?.[0] : undefined;
    const own = [...leading.filter(isDoc), trailing?.isComment ? trailing.source : (inside ?? "")].filter(Boolean);
    const words = (own.length ? own : leading).map(withoutMarkers).join("\n").trim();
    return words ? { text: words, isOwn: own.length > 0 } : undefined;
  };
}

/** Python documents a thing with the string that follows it. */
export function docstringOf(statement: SyntaxNode | null | undefined): DocComment | undefined {
  const [string] = statement?.type === "expression_statement" ? childrenOf(statement) : [];
  return string?.type === "string"
    ? { text: string.text.replace(/^\w?["']+|["']+$/g, "").trim(), isOwn: true }
    : undefined;
}

/** A doc comment as Markdown with bold labels for its tags. Go's start with the name that they are about. */
export function commentMarkdown(comment: string, name: string): string {
  const markdown = comment
    .replace(/^[ \t]+(?![-*\d])/gm, (indent) => (/```/.test(comment) ? indent : ""))
    .replace(
      /\{@(?:link(?:plain|code)?|code) +#?([^}]*)\}|<see(?:also)? \w+="([^"]*)" ?\/>|<c>(.*?)<\/c>|\[`([^`]*)`\](?![([])/g,
      (_, ...parts) => `\`${parts.slice(0, 4).find(Boolean)}\``,
    )
    .replace(/<\/?(summary|remarks|para|p)>/g, "\n\n")
    .replace(
      /(?:^|[ \t])@(deprecated|since|example)\b[ \t]*(.*)/gm,
      (_, tag, rest) => `\n\n**${tag}:** ${rest || (tag === "deprecated" ? "yes" : "")}`,
    )
    .replace(/(?:^|[ \t])@(?:see|note|brief|remarks)\b ?/gm, (tag) => (tag.endsWith("see ") ? "\n\nSee " : "\n\n"))
    .replace(/^@\w+.*/gm, "")
    .trim();
  const afterName =
    name && markdown.startsWith(name)
      ? /^(?::| [-–—])? +(?:is (?=[a-z]))?(\S[\s\S]*)/.exec(markdown.slice(name.length))?.[1]
      : undefined;
  return afterName && !/^[A-Z][a-z]+$/.test(name) ? capitalised(afterName) : markdown;
}
