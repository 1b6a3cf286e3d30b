import { define, part } from "./dom.ts";
import { downloadRows } from "./download-rows.ts";
import { filteredAddress, query, sortedAddress, targetOfAddress } from "./filter-address.ts";
import { filterForm } from "./filter-form.ts";
import { filterSummary } from "./filter-summary.ts";
import { keepingPlace, scrollUnder } from "./keep-place.ts";
import { codeOf, type Filter, matching, partTest, type TableRow, tableRows } from "./match-rows.ts";
import { rowsAtOnce } from "./rows.ts";
import { columnName, rowSorter } from "./sort-rows.ts";

type View = (filter: Filter, rows: TableRow[]) => void;

const addView = new WeakMap<Element, (view: View) => void>();

/** Gives `view` the filters in force around an element, and all the rows, now and after each change. */
export const followFilter = (inner: Element, view: View) =>
  addView.get(inner.closest("errdex-filter") ?? inner)?.(view);

function showOnly(shown: Set<TableRow>, rows: TableRow[], filter: Filter): void {
  const passes = partTest(filter);
  for (const row of rows) row.element.toggleAttribute("data-off", !shown.has(row));
  for (const { parts } of shown) {
    const isMixed = parts.length > 1 && !parts.every(passes);
    for (const one of parts) one.element.toggleAttribute("data-match", isMixed && passes(one));
  }
}

/** Filters and sorts the first table inside it. Controls write the address, and `show` reads it. */
define("errdex-filter", (host) => {
  const [bar, table] = [part(host, ".errdex-filters"), part(host, "table")];
  const body = part<HTMLTableSectionElement>(table, "tbody");
  const [form, summary, rows] = [filterForm(part(bar, "form")), filterSummary(host), tableRows(body)];
  const sorted = rowSorter(body, [...table.querySelectorAll("thead th")], rows);
  const addressOf = (filter: Iterable<[string, string]>) => filteredAddress(form.names, filter);
  const views: View[] = [];
  let [found, limit, isTyping] = [rows, rowsAtOnce, false];

  function show() {
    form.write(query());
    const filter = form.read();
    found = matching(sorted(query().get("sort") ?? ""), filter);
    const shown = new Set(found.slice(0, limit));
    showOnly(shown, rows, filter);
    for (const view of views) view(filter, rows);
    summary.show({
      isFiltered: filter.size > 0,
      found: found.length,
      shown: shown.size,
      unknown: form.unknownValues(),
    });
  }

  function showAll() {
    limit = Infinity;
    show();
  }

  /** Each choice is a step that Back undoes, and so is a run of typing. */
  function go(address: string, typed = false) {
    const isSameStep = (typed && isTyping) || address === location.pathname + location.search + location.hash;
    history[isSameStep ? "replaceState" : "pushState"](history.state, "", address);
    isTyping = typed;
    keepingPlace(bar, table, show);
  }

  /** A link to a row must land on it, whatever the filter was. */
  function arrive() {
    if (!host.isConnected) return;
    isTyping = false;
    show();
    const row = targetOfAddress();
    if (!row?.hasAttribute("data-off")) return;
    const passes = found.some(({ element }) => element === row);
    if (!passes) history.replaceState(history.state, "", addressOf([]) + location.hash);
    showAll();
    row.scrollIntoView();
  }

  function clear() {
    go(addressOf([]));
    form.focus();
  }

  function openRows(link: Element, event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const isOfDiagram = link.closest("figure");
    go(addressOf(new URL(link.getAttribute("href") ?? "", location.href).searchParams));
    if (!isOfDiagram) return;
    // The diagram has been drawn again, and the link that had the focus is gone.
    summary.focus();
    scrollUnder(bar, table);
  }

  function download(link: HTMLAnchorElement, event: MouseEvent) {
    if (!form.read().size && !query().has("sort")) return;
    event.preventDefault();
    downloadRows(link, found.map(codeOf), form.read()).catch(summary.downloadFailed);
  }

  function onClick<T extends Element>(selector: string, act: (control: T, event: MouseEvent) => void) {
    host.addEventListener("click", (event) => {
      const control = (event.target as Element).closest<T>(selector);
      if (control) act(control, event);
    });
  }

  onClick("[data-more]", showAll);
  onClick("[data-clear]", clear);
  onClick("[data-sort]", (button) => go(sortedAddress(columnName(button))));
  onClick("[data-filter]", openRows);
  onClick("[data-list]", download);
  bar.addEventListener("input", ({ target }) => go(addressOf(form.read()), target instanceof HTMLInputElement));
  bar.addEventListener("submit", (event) => event.preventDefault());
  addEventListener("popstate", arrive);
  addView.set(host, (view) => {
    views.push(view);
    arrive();
  });
  arrive();
});
