import { fold } from "../../text/spelling.ts";
import { retryLabel } from "../../wording/badges.ts";
import { translate } from "./page-language.ts";
import { filterValues } from "./rows.ts";

/** The filters in force, by their names in the address. `q` is the text. */
export type Filter = Map<string, string>;

/** What must pass every filter by itself: one outcome of a row, or a row that has no parts. */
interface Part {
  element: Element;
  row: Element;
  text?: string;
  spelling?: string;
}

export interface TableRow {
  element: HTMLTableRowElement;
  parts: Part[];
}

export function tableRows(body: HTMLTableSectionElement): TableRow[] {
  const inParts = body.querySelector("[data-part]");
  return [...body.rows].map((row) => ({
    element: row,
    parts: (inParts ? [...row.querySelectorAll("[data-part]")] : [row]).map((element) => ({ element, row })),
  }));
}

export const codeOf = ({ element }: TableRow) => element.id || (element.querySelector("code")?.textContent ?? "");

const denial = retryLabel(false, translate).toLowerCase();

/** A denial becomes one sign, in a row and in what is typed, so that the word which it denies does not find it. */
const searchable = (text: string) => text.toLowerCase().replaceAll(denial, "\0");

function textOf(part: Part): string {
  const { element, row } = part;
  const cells = () => (element === row ? [...row.children] : [row.firstElementChild, element]);
  part.text ??= searchable(
    cells()
      .map((cell) => cell?.textContent)
      .join(" "),
  );
  return part.text;
}

function spellingOf(part: Part): string {
  part.spelling ??= fold(part.row.querySelector("code")?.textContent ?? "");
  return part.spelling;
}

function hasText(typed: string): (part: Part) => boolean {
  const phrase = typed.trim().toLowerCase();
  const [words, spelling] = [searchable(phrase).split(/\s+/), fold(phrase)];
  const startsDenial = denial.startsWith(phrase);
  return (part) =>
    words.every((word) => textOf(part).includes(word)) ||
    (startsDenial && textOf(part).includes("\0")) ||
    (spelling !== "" && spellingOf(part) === spelling);
}

function hasValue(name: string, value: string): (part: Part) => boolean {
  return ({ element, row }) => filterValues(element, name).includes(value) || filterValues(row, name).includes(value);
}

export function partTest(filter: Filter): (part: Part) => boolean {
  const tests = [...filter].map(([name, value]) => (name === "q" ? hasText(value) : hasValue(name, value)));
  return (part) => tests.every((test) => test(part));
}

export function matching(rows: TableRow[], filter: Filter): TableRow[] {
  const test = partTest(filter);
  return rows.filter(({ parts }) => parts.some(test));
}
