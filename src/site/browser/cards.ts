import type { Match } from "../../lookup/lookup.ts";
import { splitTicks } from "../../text/ticks.ts";
import { matchBadges } from "../../wording/badges.ts";
import { linesLabel } from "../../wording/labels.ts";
import { element } from "./dom.ts";
import type { RelatedPage } from "./full-text.ts";

/** Registry text as nodes. `hrefOf` says which of its code spans are links. */
export function inline(text: string, hrefOf: (code: string) => string | undefined = () => undefined) {
  return splitTicks(text).map((run, index) => {
    const href = index % 2 ? hrefOf(run) : undefined;
    const node = index % 2 ? element("code", {}, run) : run;
    return href ? element("a", { href }, node) : node;
  });
}

const heading = (href: string, code: string | undefined, title: string) =>
  element(
    "a",
    { href, "data-result": "" },
    Boolean(code) && element("code", {}, code ?? ""),
    " ",
    element("span", {}, title),
  );

export function matchCard(match: Match, hrefOf: (code: string) => string | undefined): HTMLElement {
  const { excerpt } = match;
  const text = (line: string, attributes = {}) => element("p", attributes, ...inline(line, hrefOf));
  return element(
    "li",
    { "data-certainty": match.certainty },
    element(
      "div",
      {},
      heading(match.url, match.code, match.title),
      ...matchBadges(match).map(({ text, tone }) =>
        element("span", { class: "errdex-badge", "data-tone": tone }, text),
      ),
    ),
    ...match.notes.map((note) => text(note, { class: "errdex-aside" })),
    text(match.suggestion),
    ...match.faults.map((fault) => text(`This breaks the catalog's rules. ${fault}`, { class: "errdex-notice" })),
    excerpt &&
      element(
        "p",
        { class: "errdex-excerpt" },
        element("span", {}, linesLabel(match)),
        element("samp", {}, excerpt.before, element("mark", {}, excerpt.match), excerpt.after),
      ),
  );
}

export function pageCard({ url, code, title, summary }: RelatedPage): HTMLElement {
  return element("li", {}, heading(url, code, title), element("p", { class: "errdex-dim" }, summary));
}
