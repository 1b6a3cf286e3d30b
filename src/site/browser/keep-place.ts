const topOf = (element: Element) => element.getBoundingClientRect().top;

/** Where a sticky bar ends, or will once what it belongs to is back in sight. */
const underBar = (bar: HTMLElement) =>
  Math.max(topOf(bar), Number.parseFloat(getComputedStyle(bar).top)) + bar.offsetHeight;

export const scrollUnder = (bar: HTMLElement, element: Element, gap = 0) =>
  scrollBy(0, topOf(element) - underBar(bar) - gap);

/**
 * Makes a change to the height of a table, or of the sections after it, and keeps in sight the start of whichever
 * was being read. `bar` sticks above them all.
 */
export function keepingPlace(bar: HTMLElement, table: HTMLElement, change: () => void): void {
  const headings = [...(bar.parentElement?.querySelectorAll("h2") ?? [])];
  const start = headings.findLast((heading) => topOf(heading) < underBar(bar) + bar.offsetHeight) ?? table;
  const gap = Math.max(0, topOf(start) - underBar(bar));
  change();
  scrollUnder(bar, start, gap);
}
