import { part } from "../dom.ts";
import { type Filter, matching, type TableRow } from "../match-rows.ts";

/** A tile adds to the filters in force, so its link and its number follow them. */
export function followingTiles(root: Element): (filter: Filter, rows: TableRow[]) => void {
  const tiles = [...root.querySelectorAll<HTMLAnchorElement>(".errdex-counts a")].map((link) => ({
    link,
    own: [...new URLSearchParams(link.search)],
  }));
  return (filter, rows) => {
    for (const { link, own } of tiles) {
      const narrowed = new Map([...filter, ...own]);
      link.ariaCurrent = own.every(([name, value]) => filter.get(name) === value) ? "true" : null;
      link.search = String(new URLSearchParams([...narrowed]));
      part(link, "b").textContent = String(matching(rows, narrowed).length);
    }
  };
}
