import { escape as escapeHtml } from "html-escaper";
import type { Block } from "../../../catalog/block.ts";
import { codePageWords, markLabels } from "../../../wording/labels.ts";
import type { Translate } from "../../../wording/phrases.ts";

/** Highlighted HTML by `blockKey`. */
export type Highlighted = Map<string, string>;

export const blockKey = ({ lang, code }: Block) => `${lang}\n${code}`;

export function blockHtml(block: Block, highlighted: Highlighted, translate: Translate): string {
  const { copy, copyCode } = translate(codePageWords);
  const { mark, title, lang, code } = block;
  const caption = [mark && `<b>${escapeHtml(translate(markLabels)[mark])}</b>`, title && escapeHtml(title)]
    .filter(Boolean)
    .join(" ");
  return (
    `<figure class="errdex-block not-content"${mark ? ` data-mark="${mark}"` : ""}>` +
    `<figcaption data-pagefind-ignore><span>${caption || escapeHtml(lang)}</span>` +
    `<button type="button" data-copy="block" aria-label="${escapeHtml(copyCode)}">${escapeHtml(copy)}</button></figcaption>` +
    `<pre tabindex="0"><code>${highlighted.get(blockKey(block)) ?? escapeHtml(code)}</code></pre></figure>`
  );
}
