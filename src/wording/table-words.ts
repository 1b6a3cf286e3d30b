import { counted } from "../text/counted.ts";
import { retryLabel } from "./labels.ts";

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
  category: "Category",
  status: "Status",
  retry: "Retry",
  retired: "Retired",
  deprecated: "Deprecated",
  heading: (catalog: string) => `${catalog} error codes`,
  source: "Facts from",
  total: (count: number, withRetired: boolean) =>
    counted(count, "code") + (withRetired ? ", counting retired ones" : ""),
};

export const retryWords = {
  heading: (catalog: string) => `${catalog}: what to retry`,
  description: (catalog: string) => `Which ${catalog} errors are worth another attempt, and which are not.`,
  caveat: `${retryLabel(false)}, with a caveat`,
  unstated: "Not stated",
  note: "Note",
  header: (isRequired: boolean | undefined) => (isRequired ? "Always" : "Not required"),
};

export const rangeWords = {
  heading: (catalog: string) => `${catalog} range allocation`,
  description: (catalog: string) => `Who owns each range of ${catalog} codes, and the next free code in it.`,
  columns: { range: "Range", owner: "Owner", covers: "Covers", used: "In use", next: "Next free" },
  reserved: "Reserved",
  full: "Full",
  used: (live: number, size: number, retired: number) =>
    `${number(live)} of ${number(size)}${retired ? `, and ${retired} retired` : ""}`,
  chart: (used: string) => `${used} in use`,
  gaps: "Gaps:",
  moreGaps: (count: number) => ` and ${count} more`,
  footnote: "The next free code follows the highest one ever used. A gap may be a code that old logs still hold.",
};
