import { linkTo, type MapContext, type MapFilter, type MapRow, rowsWith } from "./map-rows.ts";

/** A number in the diagram, and the link that opens its rows. */
interface Counted {
  filter: MapFilter;
  rows: MapRow[];
  href: string;
}

/** A family, a kind or a target. */
export type Stop = Counted & { label: string };
export type Band = Counted & { from: Stop; to: Stop };
export type Flow = ReturnType<typeof flowOf>;

/** More labels than this cannot be read. The reverse view has them all. */
const mostTargets = 40;

function commonestTargets(codes: MapRow[]): string[] {
  const targets = codes.flatMap(({ outcomes }) => outcomes.flatMap(({ target }) => target ?? []));
  const counts = new Map<string, number>();
  for (const target of targets) counts.set(target, (counts.get(target) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([code]) => code);
}

/** Old codes from their families, through the kinds of outcome, to their targets. */
export function flowOf(codes: MapRow[], context: MapContext) {
  const counted = (rows: MapRow[], filter: MapFilter) => ({
    filter,
    rows: rowsWith(rows, filter),
    href: linkTo(context, filter),
  });
  const stops = (name: keyof MapFilter, labels: [string, string][]): Stop[] =>
    labels.map(([id, label]) => ({ label, ...counted(codes, { [name]: id }) })).filter(({ rows }) => rows.length);
  const between = (sources: Stop[], targets: Stop[]): Band[] =>
    sources
      .flatMap((from) => targets.map((to) => ({ from, to, ...counted(from.rows, { ...from.filter, ...to.filter }) })))
      .filter(({ rows }) => rows.length);

  // A row may be in two families. Once one is chosen, the other's link would open rows that were not counted.
  const chosen = context.families.filter(([id]) => id === (context.filter.family ?? id));
  const [families, kinds] = [stops("family", chosen), stops("kind", context.kinds)];
  const allTargets = commonestTargets(codes).map((code): [string, string] => [code, code]);
  // Each target stands by the first kind that leads to it, so that few bands cross.
  const targets = [...new Set(between(kinds, stops("target", allTargets.slice(0, mostTargets))).map(({ to }) => to))];
  const bands = [...between(families, kinds), ...between(kinds, targets)];
  return { families, kinds, targets, bands, omitted: allTargets.length - targets.length };
}
