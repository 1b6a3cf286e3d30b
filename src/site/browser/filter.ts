import { fold } from "../../text/spelling.ts";
import { define, part } from "./dom.ts";
import { rowsAtOnce } from "./rows.ts";

const { compare } = new Intl.Collator("en", { numeric: true });

/** Filters and sorts the table inside it. The form's fields match the rows' data attributes, and the URL keeps them. */
define("errdex-filter", (host) => {
  const form = part<HTMLFormElement>(host, "form");
  const body = part<HTMLTableSectionElement>(host, "tbody");
  const [more, clear] = [part(host, "[data-more]"), part(form, "[type=reset]")];
  const fields = [...form.querySelectorAll<HTMLInputElement | HTMLSelectElement>("[name]")];
  const headers = [...host.querySelectorAll("thead th")];
  const original = [...body.rows];
  const texts = new Map<HTMLElement, string>();
  let [rows, sort, limit] = [original, "", rowsAtOnce];

  function textOf(row: HTMLElement): string {
    if (!texts.has(row))
      texts.set(
        row,
        [...row.children]
          .map((cell) => cell.textContent)
          .join(" ")
          .toLowerCase(),
      );
    return texts.get(row) ?? "";
  }

  const spells = (row: HTMLElement, typed: string) =>
    fold(typed) !== "" && fold(row.querySelector("code")?.textContent ?? "") === fold(typed);

  function show() {
    const active = fields.filter(({ value }) => value.trim());
    const tests = active.map(({ name, value }) => {
      const words = value.toLowerCase().split(/\s+/);
      return name === "q"
        ? (row: HTMLElement) => words.every((word) => textOf(row).includes(word)) || spells(row, value)
        : (row: HTMLElement) => row.dataset[name]?.split("\n").includes(value);
    });
    let count = 0;
    for (const row of rows) row.toggleAttribute("data-off", !tests.every((test) => test(row)) || ++count > limit);
    const { total = "" } = host.dataset;
    const found = active.length ? `${count.toLocaleString("en")} of ${total}` : total;
    part(form, "[role=status]").textContent = count > limit ? `${found}; the first ${limit} are shown` : found;
    more.hidden = count <= limit;
    clear.hidden = !active.length;
  }

  const nameOf = (header: Element) => header.textContent.trim().toLowerCase();

  /** `by` is a column's name, with "-" before it for descending. */
  function order(by: string) {
    if (by === sort) return;
    sort = by;
    const column = headers.findIndex((header) => nameOf(header) === by.replace(/^-/, ""));
    const direction = by.startsWith("-") ? -1 : 1;
    for (const header of headers)
      header.ariaSort = header !== headers[column] ? null : direction > 0 ? "ascending" : "descending";
    rows = original
      .map((row) => ({ row, key: row.cells[column]?.textContent.trim() ?? "" }))
      .sort((a, b) => Number(!a.key) - Number(!b.key) || direction * compare(a.key, b.key))
      .map(({ row }) => row);
    body.replaceChildren();
    for (const row of rows) body.append(row);
  }

  function save() {
    const params = new URLSearchParams(fields.filter(({ value }) => value).map(({ name, value }) => [name, value]));
    if (sort) params.set("sort", sort);
    history.replaceState(history.state, "", `${location.pathname}${params.size ? `?${params}` : ""}${location.hash}`);
    show();
  }

  function load(search: string) {
    const params = new URLSearchParams(search);
    for (const field of fields) field.value = params.get(field.name) ?? "";
    order(params.get("sort") ?? "");
    show();
  }

  /** A link to a row must land on it, whatever the filter was. */
  function reveal(hash: string) {
    const row = document.getElementById(hash.slice(1));
    if (!row?.hasAttribute("data-off")) return;
    limit = Infinity;
    load("");
    save();
    row.scrollIntoView();
  }

  form.addEventListener("input", save);
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("reset", () => {
    load("");
    save();
    fields[0]?.focus();
  });
  more.addEventListener("click", () => {
    limit = Infinity;
    show();
  });
  for (const header of headers) {
    header.querySelector("[data-sort]")?.addEventListener("click", () => {
      order(sort === nameOf(header) ? `-${sort}` : nameOf(header));
      save();
    });
  }
  document.addEventListener("click", (event) => {
    const link = (event.target as Element).closest("a[data-filter], a[href^='#']");
    if (!link || !host.isConnected || event.ctrlKey || event.metaKey) return;
    const { search, hash } = new URL(link.getAttribute("href") ?? "", location.href);
    if (!link.hasAttribute("data-filter")) return reveal(hash);
    event.preventDefault();
    load(search);
    save();
    location.hash = hash;
    host.scrollIntoView();
  });
  addEventListener("hashchange", () => reveal(location.hash));
  load(location.search);
  reveal(location.hash);
});
