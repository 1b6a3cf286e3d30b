import { counted } from "../text/counted.ts";

const number = (count: number) => count.toLocaleString("en");

/** The words around a table that can be filtered. */
export const filterWords = {
  form: "Filter the table",
  text: "Text",
  any: "Any",
  clear: "Clear filters",
  showAll: "Show all",
  some: (count: number, total: string) => `${number(count)} of ${total}`,
  firstOnly: (found: string, shown: number) => `${found}; the first ${number(shown)} are shown`,
  nothing: "No row passes all of these filters.",
  unknownOption: (value: string) => `${value} (unknown)`,
  unknownValue: (label: string, value: string) => `The filter ${label} has no choice “${value}”.`,
  downloadAll: "Download all:",
  downloadSome: (count: number) => `Download ${count === 1 ? "this row" : `these ${number(count)} rows`}:`,
  downloadFailed: "The download failed. Try again:",
};

export const indexWords = {
  code: "Code",
  title: "Title",
  total: (count: number, withRetired: boolean) =>
    counted(count, "code") + (withRetired ? ", counting retired ones" : ""),
};
