import { type SankeyLink, type SankeyNode, sankey, sankeyLinkHorizontal } from "d3-sankey";
import type { totalsWords } from "../../../wording/totals-words.ts";
import type { Band, Flow, Stop } from "./flow.ts";
import { type Markup, tag } from "./markup-tree.ts";

const size = { width: 840, node: 8, gap: 20, letter: 7.3, perCode: 2.5, mostBands: 300, mostLetters: 34 };

function textOf({ label, rows }: Stop): string {
  return `${label.length > size.mostLetters ? `${label.slice(0, size.mostLetters - 1)}…` : label} (${rows.length})`;
}

const roomFor = (stops: Stop[]) => 24 + size.letter * Math.max(...stops.map((stop) => textOf(stop).length));

function heightOf({ families, kinds, targets }: Flow): number {
  const codes = kinds.reduce((sum, { rows }) => sum + rows.length, 0);
  const gaps = Math.max(families.length, kinds.length, targets.length) * size.gap;
  return gaps + Math.min(size.mostBands, 40 + codes * size.perCode);
}

function layOut(flow: Flow) {
  const { families, kinds, targets, bands } = flow;
  const joined = new Set(bands.flatMap(({ from, to }) => [from, to]));
  const stops = [...families, ...kinds, ...targets].filter((stop) => joined.has(stop));
  return sankey<Stop, Band>()
    .nodeAlign(({ filter }, columns) => (filter.target ? columns - 1 : Number(!filter.family && families.length > 0)))
    .linkSort(null)
    .nodeSort(null)
    .nodeWidth(size.node)
    .nodePadding(size.gap)
    .extent([
      [families.length ? roomFor(families) : 0, size.gap / 2],
      [size.width - roomFor(targets.length ? targets : kinds), heightOf(flow) - size.gap / 2],
    ])({
    nodes: stops,
    links: bands.map((band) => ({ ...band, source: band.from, target: band.to, value: band.rows.length })),
  });
}

const link = ({ href, filter }: Stop | Band, name: string, ...children: Markup[]) =>
  tag("a", { href, "data-filter": "", "data-outcome": filter.kind, "aria-label": name }, ...children);

function stopLink(stop: SankeyNode<Stop, Band>): Markup {
  const { label, rows, filter, x0 = 0, y0 = 0, y1 = 0 } = stop;
  const [x, y, height] = [Math.round(x0), Math.round(y0), Math.max(2, Math.round(y1 - y0))];
  const [middle, reach] = [y + height / 2, Math.round(textOf(stop).length * size.letter + size.node * 2)];
  const beside = filter.family ? { x: x - 6, "text-anchor": "end" } : { x: x + size.node + 6 };
  // The label and the gap around it answer to a pointer too.
  const area = { x: filter.family ? x + size.node - reach : x, y: middle - 12, height: 24, width: reach };
  return link(
    stop,
    `${label} (${rows.length})`,
    tag("rect", { ...area, fill: "transparent" }),
    tag("rect", { x, y, height, width: size.node, rx: 2, class: "errdex-bar" }),
    tag("text", { ...beside, y: middle, dy: "0.35em", "data-target": filter.target && "" }, textOf(stop)),
  );
}

function bandLink(band: SankeyLink<Stop, Band>, words: typeof totalsWords): Markup {
  const { from, to, rows, width = 1 } = band;
  const target = to.filter.kind ? to.label.toLowerCase() : to.label;
  const name = words.band({ source: from.label, target, count: rows.length });
  const d = sankeyLinkHorizontal<Stop, Band>()(band)?.replace(/(\.\d)\d+/g, "$1");
  const path = tag("path", { d, "stroke-width": Math.max(1, Math.round(width - 0.5)) });
  return link(band, name, tag("title", {}, name), path);
}

export function flowDrawing(flow: Flow, words: typeof totalsWords): Markup {
  const { nodes, links } = layOut(flow);
  const attributes = {
    viewBox: `0 0 ${size.width} ${heightOf(flow)}`,
    role: "group",
    "aria-labelledby": "flow-caption",
  };
  return tag("svg", attributes, ...links.map((band) => bandLink(band, words)), ...nodes.map(stopLink));
}
