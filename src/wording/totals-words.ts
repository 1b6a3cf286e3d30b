import { phrases } from "./phrases.ts";

/** A map's totals and diagram. A version may be a number, so none comes straight after a count. */
export const totalsWords = phrases("totals", {
  codes: { one: "{{count}} code", other: "{{count}} codes" },
  counted: "Counted from the rows: {{codes}} of {{from}}, leading to {{targets}} of {{to}}.",
  filtered: "Counted from what passes the filters: {{codes}} of {{from}}, leading to {{targets}} of {{to}}.",
  kept: "The name stays for {{count}}.",
  several: "There is more than one outcome for {{count}}; such a code counts once under each kind and target.",
  apart: {
    one: "Not counted: {{count}} row for an unnamed state or a vendor code.",
    other: "Not counted: {{count}} rows for unnamed states and vendor codes.",
  },
  flow: "What collapses onto what, from {{from}} to {{to}}.",
  flowHint: "Choose any part to see its rows.",
  flowOmits: {
    one: "It leaves out the target that absorbs least.",
    other: "It leaves out the {{count}} targets that absorb least.",
  },
  band: "{{source}} to {{target}}: {{count}}",
  families: "By family",
});
