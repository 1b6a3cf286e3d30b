import { sankey, sankeyLinkHorizontal } from "d3-sankey";
import type { Migration } from "../../../catalog/model.ts";
import { oldCodes } from "../../../catalog/outcomes.ts";
import type { Kind } from "../../../catalog/schemas/migration.ts";
import { kindLabels } from "../../../wording/fates.ts";

type Node = { id: string; label: string; kind?: Kind };
type Band = { group: string; kind: Kind };

// Narrow enough to be read whole on a phone.
const width = 540;
const margins = { left: 135, right: 180 };

/** Bands from each group of old codes to each kind of outcome, as wide as the codes that they hold. */
export function flowDiagram(migration: Migration) {
  const rows = oldCodes(migration);
  const kinds = Object.keys(kindLabels) as Kind[];
  const links = migration.groups
    .flatMap(({ id: group }) =>
      kinds.map((kind) => ({
        ...{ group, kind, source: `group ${group}`, target: kind },
        value: rows.filter((row) => row.group === group && row.outcomes.some((outcome) => outcome.kind === kind))
          .length,
      })),
    )
    .filter(({ value }) => value);
  if (links.length < 2) return undefined;

  const groups = migration.groups.filter(({ id }) => links.some(({ group }) => group === id));
  const codesIn = (id: string) => rows.filter(({ group }) => group === id).length;
  const nodes: Node[] = [
    ...groups.map(({ id, title }) => ({
      id: `group ${id}`,
      label: `${title.length > 13 ? `${title.slice(0, 12)}…` : title} (${codesIn(id)})`,
    })),
    ...kinds
      .filter((kind) => links.some((link) => link.kind === kind))
      .map((kind) => ({ id: kind, label: kindLabels[kind], kind })),
  ];
  const height = Math.max(160, groups.length * 26);
  const graph = sankey<Node, Band>()
    .nodeId(({ id }) => id)
    .nodeSort(null)
    .nodeWidth(8)
    .nodePadding(14)
    .extent([
      [margins.left, 10],
      [width - margins.right, height - 10],
    ])({ nodes, links });

  const round = (path: string) => path.replace(/(\.\d)\d+/g, "$1");
  return {
    width,
    height,
    nodes: graph.nodes.map(({ label, kind, value, x0 = 0, y0 = 0, y1 = 0 }) => ({
      label: kind ? `${label} (${value})` : label,
      kind,
      x: x0,
      y: Math.round(y0),
      height: Math.round(y1 - y0),
    })),
    bands: graph.links.map((link) => ({
      group: link.group,
      kind: link.kind,
      label: `${groups.find(({ id }) => id === link.group)?.title} to ${kindLabels[link.kind].toLowerCase()}: ${link.value}`,
      path: round(sankeyLinkHorizontal<Node, Band>()(link) ?? ""),
      width: Math.max(1, Math.round((link.width ?? 1) - 0.5)),
    })),
  };
}
