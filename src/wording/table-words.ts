import { phrases } from "./phrases.ts";

/** The words around a table that can be filtered. */
export const filterWords = phrases("filter", {
  form: "Filter the table",
  text: "Text",
  any: "Any",
  clear: "Clear filters",
  showAll: "Show all",
  some: "{{count}} of {{total}}",
  firstOnly: "{{found}}; the first {{count}} are shown",
  nothing: "No row passes all of these filters.",
  unknownOption: "{{value}} (unknown)",
  unknownValue: "The filter {{label}} has no choice “{{value}}”.",
  downloadAll: "Download all:",
  downloadSome: { one: "Download this row:", other: "Download these {{count}} rows:" },
  downloadFailed: "The download failed. Try again:",
});

export const indexWords = phrases("index", {
  code: "Code",
  title: "Title",
  category: "Category",
  status: "Status",
  retry: "Retry",
  heading: "{{catalog}} error codes",
  source: "Facts from",
  withRetired: "{{total}}, counting retired ones",
});

export const retryWords = phrases("retry", {
  heading: "{{catalog}}: what to retry",
  description: "Which {{catalog}} errors are worth another attempt, and which are not.",
  caveat: "Not retryable, with a caveat",
  unstated: "Not stated",
  note: "Note",
  always: "Always",
  notRequired: "Not required",
});

export const rangeWords = phrases("range", {
  heading: "{{catalog}} range allocation",
  description: "Who owns each range of {{catalog}} codes, and the next free code in it.",
  columns: { range: "Range", owner: "Owner", covers: "Covers", used: "In use", next: "Next free" },
  reserved: "Reserved",
  full: "Full",
  used: "{{live}} of {{size}}",
  usedAndRetired: "{{live}} of {{size}}, and {{retired}} retired",
  chart: "{{used}} in use",
  gaps: "Gaps:",
  taken: "Taken elsewhere:",
  more: "and {{count}} more",
  footnote:
    "The next free code follows the highest one ever used here, and skips any taken elsewhere. A gap may be a code that old logs still hold.",
});
