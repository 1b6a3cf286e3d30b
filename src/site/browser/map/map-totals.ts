import type { totalsWords } from "../../../wording/totals-words.ts";
import { flowOf } from "./flow.ts";
import { flowDrawing } from "./flow-drawing.ts";
import { flowList } from "./flow-list.ts";
import { type MapContext, type MapRow, rowsWith } from "./map-rows.ts";
import { type Markup, tag } from "./markup-tree.ts";

type Words = typeof totalsWords;

function sentences(rows: MapRow[], { from, to, filter }: MapContext, words: Words): string {
  const codes = rowsWith(rows, {});
  const targets = new Set(codes.flatMap(({ outcomes }) => outcomes.flatMap(({ target }) => target ?? [])));
  const counted = Object.keys(filter).length ? words.filtered : words.counted;
  const ifAny = (phrase: Words["kept"], count: number) => (count ? [phrase({ count })] : []);
  return [
    counted({ codes: words.codes({ count: codes.length }), targets: words.codes({ count: targets.size }), from, to }),
    ...ifAny(words.kept, codes.filter(({ code, outcomes }) => outcomes.some(({ target }) => target === code)).length),
    ...ifAny(words.several, codes.filter(({ outcomes }) => outcomes.length > 1).length),
    ...ifAny(words.apart, rows.length - codes.length),
  ].join(" ");
}

function diagram(rows: MapRow[], context: MapContext, words: Words): Markup | false {
  const flow = flowOf(rowsWith(rows, {}), context);
  if (!flow.bands.length) return false;
  const caption = tag(
    "figcaption",
    { id: "flow-caption", class: "errdex-dim" },
    `${words.flow({ from: context.from, to: context.to })} `,
    flow.omitted > 0 && `${words.flowOmits({ count: flow.omitted })} `,
    tag("span", {}, words.flowHint),
  );
  return tag("figure", { class: "errdex-flow not-content" }, caption, flowDrawing(flow, words), flowList(flow, words));
}

/** Some rows of a map, summed up in words and as a diagram. */
export const mapTotals = (rows: MapRow[], context: MapContext, words: Words): Markup =>
  tag("div", {}, tag("p", {}, sentences(rows, context, words)), diagram(rows, context, words));
