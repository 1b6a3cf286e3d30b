import { sankey, sankeyLinkHorizontal } from "d3-sankey";
import type { Migration } from "../../../catalog/model.ts";
import { oldCodes } from "../../../catalog/outcomes.ts";
import type { Kind } from "../../../catalog/schemas/migration.ts";
import { kindLabels } from "../../../wording/fates.ts";
import { mapPhrases } from "../../../wording/map-words.ts";
import type { Translate } from "../../../wording/phrases.ts";
import { kindsIn, type MapFilter, tally } from "./map-counts.ts";

/** A family, a kind or a target, with the rows that it stands for. */
type Stop = ReturnType<typeof tally> & { label: string; filter: MapFilter };
type Band = ReturnType<typeof tally> & { kind: Kind; from: Stop; to: Stop };

/** More labels than this cannot be read. The reverse view has them all. */
const mostTargets = 40;
const size = { width: 840, node: 8, gap: 20, letter: 7.3, perCode: 2.5, mostBands: 300, mostLetters: 34 };

const shortened = (label: string) =>
  label.length > size.mostLetters ? `${label.slice(0, size.mostLetters - 1)}…` : label;

function commonestTargets(migration: Migration): string[] {
  const rows = Map.groupBy(
    oldCodes(migration).flatMap(({ outcomes }) => outcomes.flatMap(({ target }) => target ?? [])),
    (target) => target,
  );
  return [...rows].sort((a, b) => b[1].length - a[1].length).map(([target]) => target);
}

function flowOf(migration: Migration, translate: Translate) {
  const stops = (list: [string, MapFilter][]): Stop[] =>
    list.map(([label, filter]) => ({ label, filter, ...tally(migration, filter) })).filter(({ count }) => count);
  const between = (sources: Stop[], targets: Stop[]): Band[] =>
    sources
      .flatMap((from) => targets.map((to) => ({ from, to, filter: { ...from.filter, ...to.filter } })))
      .map(({ filter, ...ends }) => ({ ...ends, kind: filter.kind as Kind, ...tally(migration, filter) }))
      .filter(({ count }) => count);
  const codes = commonestTargets(migration);
  const families = stops(migration.groups.map(({ id, title }) => [title, { family: id }]));
  const kinds = stops(kindsIn(migration).map((kind) => [translate(kindLabels)[kind], { kind }]));
  const commonest = stops(codes.slice(0, mostTargets).map((target) => [target, { target }]));
  // Each target stands by the first kind that leads to it, so that few bands cross.
  const targets = [...new Set(between(kinds, commonest).map(({ to }) => to))];
  const omitted = codes.length - targets.length;
  return { families, kinds, targets, omitted, bands: [...between(families, kinds), ...between(kinds, targets)] };
}

function drawing({ families, kinds, targets, bands }: ReturnType<typeof flowOf>, translate: Translate) {
  const roomFor = (stops: Stop[]) =>
    24 + size.letter * Math.max(0, ...stops.map(({ label, count }) => `${shortened(label)} (${count})`.length));
  const codes = kinds.reduce((sum, { count }) => sum + count, 0);
  const height =
    Math.max(families.length, kinds.length, targets.length) * size.gap +
    Math.min(size.mostBands, 40 + codes * size.perCode);
  const joined = new Set(bands.flatMap(({ from, to }) => [from, to]));
  const { nodes, links } = sankey<Stop, Band>()
    .nodeId(({ href }) => href)
    .nodeAlign(({ filter }, columns) => (filter.target ? columns - 1 : Number(!filter.family && families.length > 0)))
    .linkSort(null)
    .nodeSort(null)
    .nodeWidth(size.node)
    .nodePadding(size.gap)
    .extent([
      [families.length ? roomFor(families) : 0, size.gap / 2],
      [size.width - roomFor(targets.length ? targets : kinds), height - size.gap / 2],
    ])({
    nodes: [...families, ...kinds, ...targets].filter((stop) => joined.has(stop)).map((stop) => ({ ...stop })),
    links: bands.map((band) => ({ ...band, source: band.from.href, target: band.to.href, value: band.count })),
  });
  const words = translate(mapPhrases);
  return {
    width: size.width,
    height,
    nodes: nodes.map(({ label, count, href, filter, x0 = 0, y0 = 0, y1 = 0 }) => {
      const text = `${shortened(label)} (${count})`;
      const reach = Math.round(text.length * size.letter + size.node * 2);
      const [x, y, height] = [Math.round(x0), Math.round(y0), Math.max(2, Math.round(y1 - y0))];
      const onLeft = Boolean(filter.family);
      return {
        ...{ href, filter, name: `${label} (${count})` },
        bar: { x, y, height, width: size.node },
        // The label and the gap around it answer to a pointer too.
        area: { x: onLeft ? x + size.node - reach : x, y: y + height / 2 - 12, height: 24, width: reach },
        label: { x: onLeft ? x - 6 : x + size.node + 6, y: y + height / 2, "text-anchor": onLeft ? "end" : "start" },
        text,
      };
    }),
    bands: links.map((link) => ({
      href: link.href,
      kind: link.kind,
      name: words.band({
        source: link.from.label,
        target: link.to.filter.kind ? link.to.label.toLowerCase() : link.to.label,
        count: link.count,
      }),
      path: (sankeyLinkHorizontal<Stop, Band>()(link) ?? "").replace(/(\.\d)\d+/g, "$1"),
      width: Math.max(1, Math.round((link.width ?? 1) - 0.5)),
    })),
  };
}

/** Old codes from their families, through the kinds of outcome, to their targets: as a drawing, and as lists. */
export function flowDiagram(migration: Migration, translate: Translate) {
  const flow = flowOf(migration, translate);
  if (flow.bands.length < 2) return undefined;
  const { families, omitted, bands } = flow;
  const kinds = flow.kinds.map((kind) => ({
    ...kind,
    targets: bands.filter(({ from }) => from === kind).toSorted((a, b) => b.count - a.count),
  }));
  return { families, kinds, omitted, drawing: drawing(flow, translate) };
}
