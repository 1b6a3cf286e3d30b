import type { Match } from "../../lookup/lookup.ts";
import { splitTicks } from "../../text/ticks.ts";
import { type Badge, matchBadges } from "../../wording/badges.ts";
import { linesLabel } from "../../wording/lookup-words.ts";
import { element } from "./dom.ts";
import type { RelatedPage } from "./full-text.ts";
import { localAnswerWords, localPageWords } from "./lookup-phrases.ts";
import { translate } from "./page-language.ts";
import type { Place } from "./read-input.ts";

type HrefOf = (code: string) => string | undefined;

/** Registry text as nodes. `hrefOf` says which of its code spans are links. */
export function inline(text: string, hrefOf?: HrefOf) {
  return splitTicks(text).map((run, index) => {
    const href = index % 2 ? hrefOf?.(run) : undefined;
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

const badge = ({ text, tone }: Badge) => element("span", { class: "errdex-badge", "data-tone": tone }, text);

export const placeLabel = (place: Place) => {
  const lines = linesLabel(place, translate);
  return place.count > 1 ? localPageWords.lastLine({ lines, line: String(place.lastLine) }) : lines;
};

/** The log from start to end, with a mark wherever the code is. The label beside it says as much in words. */
function strip(marks: number[]): HTMLElement {
  const ticks = marks.map((percent) => {
    const tick = element("i", {});
    tick.style.insetInlineStart = `${percent}%`;
    return tick;
  });
  return element("span", { class: "errdex-strip", "aria-hidden": "true" }, ...ticks);
}

function whereFound({ excerpt }: Match, places: Place[]): HTMLElement {
  const [first = [], ...others] = places.map((place) => [
    element("span", {}, placeLabel(place)),
    place.marks.length > 0 && strip(place.marks),
  ]);
  const line = excerpt && element("samp", {}, excerpt.before, element("mark", {}, excerpt.match), excerpt.after);
  return element("p", { class: "errdex-excerpt" }, ...first, line, ...others.flat());
}

export function matchCard(match: Match, places: Place[] = [], hrefOf?: HrefOf): HTMLElement {
  const text = (line: string, attributes = {}) => element("p", attributes, ...inline(line, hrefOf));
  return element(
    "li",
    { "data-certainty": match.certainty },
    element("div", {}, heading(match.url, match.code, match.title), ...matchBadges(match, translate).map(badge)),
    ...match.notes.map((note) => text(note, { class: "errdex-aside" })),
    match.suggestion !== "" && text(match.suggestion),
    ...match.faults.map((fault) => text(`${localAnswerWords.fault} ${fault}`, { class: "errdex-notice" })),
    places.length > 0 && whereFound(match, places),
  );
}

export function pageCard({ url, code, title, summary, catalogName }: RelatedPage): HTMLElement {
  return element(
    "li",
    {},
    element(
      "div",
      {},
      heading(url, code, title),
      catalogName !== undefined && badge({ text: catalogName, tone: "plain" }),
    ),
    element("p", { class: "errdex-dim" }, ...inline(summary)),
  );
}
