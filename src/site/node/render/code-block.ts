import { escape as escapeHtml } from "html-escaper";
import type { Block } from "../../../catalog/block.ts";
import { codePageWords, markLabels } from "../../../wording/labels.ts";
import type { Translate } from "../../../wording/phrases.ts";
import type { changedLines } from "./changed-lines.ts";

/** Highlighted HTML by `blockKey`. */
export type Highlighted = Map<string, string>;

export const blockKey = ({ lang, code }: Block) => `${lang}\n${code}`;

/** The signs beside these lines come from the stylesheet, so a copy has none. */
function withChanges(html: string, { mark }: Block, changed: Set<number> | undefined): string {
  const tag = mark === "fails" ? "del" : "ins";
  const marked = (line: string, place: number) => (changed?.has(place) ? `<${tag}>${line}</${tag}>` : line);
  return html.split("\n").map(marked).join("\n");
}

export interface BlockContext {
  highlighted: Highlighted;
  changed: ReturnType<typeof changedLines>;
  translate: Translate;
}

export function blockHtml(block: Block, { highlighted, changed, translate }: BlockContext): string {
  const { copy, copyCode } = translate(codePageWords);
  const { mark, title, lang, code } = block;
  const caption = [mark && `<b>${escapeHtml(translate(markLabels)[mark])}</b>`, title && escapeHtml(title)]
    .filter(Boolean)
    .join(" ");
  const html = withChanges(highlighted.get(blockKey(block)) ?? escapeHtml(code), block, changed.get(block.line));
  return (
    `<figure class="errdex-block not-content"${mark ? ` data-mark="${mark}"` : ""}>` +
    `<figcaption data-pagefind-ignore><span>${caption || escapeHtml(lang)}</span>` +
    `<button type="button" data-copy="block" aria-label="${escapeHtml(copyCode)}">${escapeHtml(copy)}</button></figcaption>` +
    `<pre tabindex="0"><code>${html}</code></pre></figure>`
  );
}
