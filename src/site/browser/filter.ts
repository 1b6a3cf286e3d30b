import { filterWords } from "../../wording/table-words.ts";
import { define, part } from "./dom.ts";
import { downloadRows } from "./download-rows.ts";
import { filterForm } from "./filter-form.ts";
import { keepingPlace, scrollUnder } from "./keep-place.ts";
import { codeOf, type Filter, matching, partTest, type TableRow, tableRows } from "./match-rows.ts";
import { translate } from "./page-language.ts";
import { rowsAtOnce } from "./rows.ts";
import { columnName, rowSorter } from "./sort-rows.ts";

const words = translate(filterWords);

const query = () => new URLSearchParams(location.search);

/** The element that the address points at. A stray "%" stays as it is. */
function targetOfAddress(): HTMLElement | null {
  const id = new URLSearchParams(`id=${location.hash.slice(1).replace(/[&+]/g, encodeURIComponent)}`).get("id");
  return document.getElementById(id ?? "");
}

type View = (filter: Filter, rows: TableRow[]) => void;

const addView = new WeakMap<Element, (view: View) => void>();

/** Gives `view` the filters in force around an element, and all the rows, now and after each change. */
export const followFilter = (inner: Element, view: View) =>
  addView.get(inner.closest("errdex-filter") ?? inner)?.(view);

/** Filters and sorts the table inside it. The address is the only state: controls write it, and `show` reads it. */
define("errdex-filter", (host) => {
  const [bar, table] = [part(host, ".errdex-filters"), part(host, "table")];
  const [status, clear, offer] = [part(bar, "[role=status]"), part(bar, "[data-clear]"), part(bar, "[data-offer]")];
  const [more, empty] = [part(host, "[data-more]"), part(host, "[data-empty]")];
  const body = part<HTMLTableSectionElement>(table, "tbody");
  const form = filterForm(part(bar, "form"));
  const rows = tableRows(body);
  const sorted = rowSorter(body, [...table.querySelectorAll("thead th")], rows);
  const views: View[] = [];
  let [found, limit, isTyping] = [rows, rowsAtOnce, false];

  function showRows(filter: Filter) {
    const [shown, passes] = [new Set(found.slice(0, limit)), partTest(filter)];
    for (const row of rows) row.element.toggleAttribute("data-off", !shown.has(row));
    for (const { parts } of shown) {
      const isMixed = parts.length > 1 && !parts.every(passes);
      for (const one of parts) one.element.toggleAttribute("data-match", isMixed && passes(one));
    }
  }

  function show() {
    form.write(query());
    const filter = form.read();
    found = matching(sorted(query().get("sort") ?? ""), filter);
    showRows(filter);
    for (const view of views) view(filter, rows);
    const { total = "" } = host.dataset;
    const count = filter.size ? words.some({ count: found.length, total }) : total;
    status.textContent = found.length > limit ? words.firstOnly({ found: count, count: limit }) : count;
    offer.textContent = filter.size ? words.downloadSome({ count: found.length }) : words.downloadAll;
    empty.textContent = found.length ? "" : form.unknownValues().join(" ") || words.nothing;
    more.hidden = found.length <= limit;
    clear.hidden = !filter.size;
  }

  function addressOf(filter: Iterable<[string, string]>): string {
    const params = query();
    for (const name of form.names) params.delete(name);
    for (const [name, value] of filter) params.set(name, value);
    return location.pathname + (params.size ? `?${params}` : "");
  }

  /** Each choice is a step that Back undoes, and so is a run of typing. The old anchor may be filtered out, so it goes. */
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
    if (!found.some(({ element }) => element === row))
      history.replaceState(history.state, "", addressOf([]) + location.hash);
    limit = Infinity;
    show();
    row.scrollIntoView();
  }

  /** The diagram has been drawn again, and the part that had the focus is gone. */
  function goToRows() {
    status.focus({ preventScroll: true });
    scrollUnder(bar, table);
  }

  function sortBy(column: string) {
    const params = query();
    params.set("sort", params.get("sort") === column ? `-${column}` : column);
    go(`${location.pathname}?${params}`);
  }

  function onClick(event: MouseEvent, control: Element) {
    if (control === more) {
      limit = Infinity;
      show();
    } else if (control === clear) {
      go(addressOf([]));
      form.focus();
    } else if (control.matches("[data-sort]")) sortBy(columnName(control));
    else if (control.matches("[data-filter]") && !event.ctrlKey && !event.metaKey && !event.shiftKey) {
      event.preventDefault();
      const isOfDiagram = control.closest("figure");
      go(addressOf(new URL(control.getAttribute("href") ?? "", location.href).searchParams));
      if (isOfDiagram) goToRows();
    } else if (
      control instanceof HTMLAnchorElement &&
      control.dataset.list &&
      (form.read().size || query().has("sort"))
    ) {
      event.preventDefault();
      downloadRows(control, found.map(codeOf), form.read()).catch(() => {
        offer.textContent = words.downloadFailed;
      });
    }
  }

  host.addEventListener("click", (event) => {
    const control = (event.target as Element).closest("a, button");
    if (control) onClick(event, control);
  });
  bar.addEventListener("input", ({ target }) => go(addressOf(form.read()), target instanceof HTMLInputElement));
  bar.addEventListener("submit", (event) => event.preventDefault());
  addEventListener("popstate", arrive);
  addView.set(host, (view) => {
    views.push(view);
    arrive();
  });
  arrive();
});
