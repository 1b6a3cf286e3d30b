import { part } from "./dom.ts";

/** The parts of the place where answers go. */
export function resultsIn(host: HTMLElement) {
  const root = part(host, ".errdex-results");
  const status = part(root, "[role=status]");
  const lists = {
    refusals: part(root, "[data-refusals]"),
    matches: part(root, "[data-matches]"),
    notes: part(root, "[data-notes]"),
    related: part(root, "[data-related]"),
  };
  const copy = root.querySelector<HTMLElement>("[data-copy]");

  function offerCopy(text: string) {
    if (!copy) return;
    copy.hidden = !text;
    copy.dataset.citation = text;
  }

  /** Puts a message in the place of the last answer. */
  function say(...message: (Node | string)[]) {
    status.replaceChildren(...message.filter(Boolean));
    for (const list of Object.values(lists)) list.replaceChildren();
    offerCopy("");
  }

  return { root, status, ...lists, say, offerCopy };
}

export type Results = ReturnType<typeof resultsIn>;
