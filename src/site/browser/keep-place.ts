const topOf = (element: Element) => element.getBoundingClientRect().top;

/** Where a sticky bar ends once it has stuck. */
const underBar = (bar: HTMLElement) => Number.parseFloat(getComputedStyle(bar).top) + bar.offsetHeight;

export const scrollUnder = (bar: HTMLElement, element: Element) => scrollBy(0, topOf(element) - underBar(bar));

/**
 * Makes a change to the height of a table, or of the sections after it, and keeps in sight the start of whichever
 * was being read. `bar` sticks above them all.
 */
export function keepingPlace(bar: HTMLElement, table: HTMLElement, change: () => void): void {
  const headings = [...(bar.parentElement?.querySelectorAll("h2") ?? [])];
  const start = headings.findLast((heading) => topOf(heading) < underBar(bar) + bar.offsetHeight) ?? table;
  const before = topOf(start);
  change();
  scrollBy(0, topOf(start) - Math.max(before, underBar(bar)));
}
