/** A row as the totals count it. The build makes these from the registry, and the page from the rows that pass. */
export interface MapRow {
  code: string;
  type: string;
  families: string[];
  outcomes: { kind: string; target?: string | undefined }[];
}

/** What a map calls things, and the filters in force. */
export interface MapContext {
  from: string;
  to: string;
  families: [id: string, label: string][];
  kinds: [id: string, label: string][];
  /** Whether some rows are no old codes, so that a link must say that it wants only those that are. */
  hasOthers: boolean;
  filter: Record<string, string>;
}

/** The map's filters, by their names in its address. */
export type MapFilter = { family?: string; kind?: string; target?: string; type?: string };

export const rowsWith = (rows: MapRow[], { family, kind, target, type = "code" }: MapFilter) =>
  rows.filter(
    (row) =>
      row.type === type &&
      (!family || row.families.includes(family)) &&
      row.outcomes.some((outcome) => (!kind || outcome.kind === kind) && (!target || outcome.target === target)),
  );

/** The link that opens just the rows of `rowsWith`. */
export function linkTo({ filter, hasOthers }: MapContext, own: MapFilter): string {
  return `?${new URLSearchParams({ ...filter, ...own, ...(hasOthers && { type: own.type ?? "code" }) })}#dispositions`;
}
