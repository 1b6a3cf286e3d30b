import type { totalsWords } from "../../../wording/totals-words.ts";
import type { Band, Flow, Stop } from "./flow.ts";
import { type Markup, tag } from "./markup-tree.ts";

const link = ({ href, rows }: Stop | Band, label: Markup | string, style?: string) =>
  tag("a", { href, "data-filter": "", style }, label, " ", tag("b", {}, String(rows.length)));

/** The diagram's links as lists, for where its bands would be too thin to touch. */
export function flowList({ families, kinds, bands }: Flow, words: typeof totalsWords): Markup {
  const most = Math.max(...kinds.map(({ rows }) => rows.length));
  const item = (part: Stop | Band, label: Markup) =>
    tag("li", {}, link(part, label, `--share:${(part.rows.length / most).toFixed(2)}`));
  const listOf = (kind: Stop) =>
    tag(
      "ul",
      { "data-outcome": kind.filter.kind },
      item(kind, tag("span", { class: "errdex-kind" }, kind.label)),
      ...bands
        .filter(({ from }) => from === kind)
        .sort((a, b) => b.rows.length - a.rows.length)
        .map((band) => item(band, tag("code", {}, band.to.label))),
    );
  const byFamily = [
    tag("p", { class: "errdex-dim" }, words.families),
    tag("p", { class: "errdex-chips" }, ...families.map((family) => link(family, family.label))),
  ];
  return tag("div", { class: "errdex-flow-list" }, ...kinds.map(listOf), ...(families.length ? byFamily : []));
}
