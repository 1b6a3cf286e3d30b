import { element } from "./dom.ts";
import type { DownloadedRow } from "./map/outcomes-csv.ts";
import type { Filter } from "./match-rows.ts";

/** Saves the file that a link leads to, with only these codes, in their order. Every format is made from the JSON. */
export async function downloadRows(link: HTMLAnchorElement, codes: string[], filter: Filter): Promise<void> {
  const [, stem = "", format] = /^(.*)\.(\w+)$/.exec(link.pathname) ?? [];
  const whole = await (await fetch(`${stem}.json`)).json();
  const list = link.dataset.list ?? "";
  const byCode = new Map((whole[list] as DownloadedRow[]).map((row) => [row.code, row]));
  const rows = codes.flatMap((code) => byCode.get(code) ?? []);
  const text =
    format === "csv"
      ? (await import("./map/outcomes-csv.ts")).outcomesCsv(rows)
      : JSON.stringify({ filter: Object.fromEntries(filter), ...whole, [list]: rows }, null, 2);
  const href = URL.createObjectURL(new Blob([text]));
  element("a", { href, download: `${stem.split("/").at(-1)}${filter.size ? "-filtered" : ""}.${format}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
