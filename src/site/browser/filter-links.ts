import { part } from "./dom.ts";
import { type Filter, matching, partTest, type TableRow } from "./match-rows.ts";

const queryOf = (link: Element) => new URL(link.getAttribute("href") ?? "", location.href).searchParams;

/**
 * Keeps the links to filtered rows true. One marked "narrow" adds to the filters in force, and its number follows
 * them. Any other starts afresh, and fades while none of its rows is shown.
 */
export function filterLinks(host: HTMLElement, rows: TableRow[]): (filter: Filter, shown: TableRow[]) => void {
  const links = [...host.querySelectorAll("a[data-filter]")].map((link) => ({ link, own: new Map(queryOf(link)) }));
  return (filter, shown) => {
    const passing = links.length ? shown.flatMap(({ parts }) => parts).filter(partTest(filter)) : [];
    for (const { link, own } of links) {
      const isChosen = [...own].every(([name, value]) => filter.get(name) === value);
      link.ariaCurrent = isChosen ? "true" : null;
      link.toggleAttribute("data-faded", filter.size > 0 && !passing.some(partTest(own)));
      if (link.getAttribute("data-filter") !== "narrow") continue;
      const narrowed = new Map([...filter, ...own]);
      link.setAttribute("href", `?${new URLSearchParams([...narrowed])}`);
      part(link, "b").textContent = matching(rows, narrowed).length.toLocaleString("en");
    }
  };
}
