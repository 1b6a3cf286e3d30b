import type { Migration } from "../catalog/model.ts";
import type { RowType } from "../catalog/outcomes.ts";
import type { Kind } from "../catalog/schemas/migration.ts";
import { counted } from "../text/counted.ts";
import { kindLabels } from "./fates.ts";

/** The words of a migration's map. A version may be a number, so none comes straight after a count. */
export function mapWords({ name, from, to, marks }: Migration) {
  const kindMeanings: Record<Kind, string> = {
    new: `Added by ${name}`,
    existing: `Already in ${to}`,
    value: "Not an error",
    elsewhere: `Not by ${name}`,
    undecided: "No code yet",
    removed: "Nothing in its place",
  };
  const typeLabels: Record<RowType, string> = {
    code: `Codes of ${from}`,
    unnamed: "Unnamed states",
    vendor: "Vendor codes",
  };
  const rowBadges: Record<RowType, string> = { code: "", unnamed: `No name in ${from}`, vendor: "Vendor code" };
  const letters = Object.entries(marks).map(([kind, mark]) => `${mark} for ${kindLabels[kind as Kind].toLowerCase()}`);
  return {
    ...{ kindMeanings, typeLabels, rowBadges },
    description: (catalog: string) => `What became of each code of ${catalog} between ${from} and ${to}.`,
    contents: "On this page",
    filters: { family: "Family", kind: "Kind", target: "Target", type: "Row type" },
    total: (count: number) => counted(count, "row"),
    legend: letters.length ? `${name} writes ${new Intl.ListFormat("en").format(letters)}.` : "",
    apart: "Counted apart:",
    oldCode: `Code in ${from}`,
    newCode: `Code in ${to}`,
    outcome: `Outcome in ${to}`,
    when: "When",
    detailsWhen: (details: string, when: string) => `${details || "no details"} when ${when}`,
    optionally: (details: string) => `optionally ${details}`,
    leaning: (leaning: string) => `Leaning towards “${leaning}”: a proposal only, not a registered code.`,
    question: (number: number) => `Question ${number}`,
    inconsistency: (number: number) => `Inconsistency ${number}`,
    ruling: (ruling: string | undefined) => (ruling ? `Ruling: ${ruling}` : "Still open."),
    source: "Source:",
    totals: (count: { codes: number; targets: number; kept: number; several: number; apart: number }) =>
      [
        `Counted from the rows: ${counted(count.codes, "code")} of ${from}, leading to ${counted(count.targets, "code")} of ${to}.`,
        count.kept && `The name stays for ${count.kept}.`,
        count.several &&
          `There is more than one outcome for ${count.several}; such a code counts once under each kind and target.`,
        count.apart && `Not counted: ${counted(count.apart, "row")} for unnamed states and vendor codes.`,
      ]
        .filter(Boolean)
        .join(" "),
    flow: `What collapses onto what, from ${from} to ${to}.`,
    flowHint: "Choose any part to see its rows.",
    flowOmits: (count: number) => `It leaves out the ${counted(count, "target")} that absorb least.`,
    band: (source: string, target: string, count: number) => `${source} to ${target}: ${count}`,
    families: "By family",
    claims: { says: `${name} says`, counted: "Counted", verdict: "Verdict", holds: "Holds", fails: "Does not hold" },
    reverse: `What collapses onto each code of ${to}, outright or on a condition.`,
    outright: "Outright",
    conditional: "On a condition",
    adds: { code: "Code", status: "Status", why: "Why no existing code served" },
  };
}

export const citeWords = {
  column: "Citation",
  rows: "Rows:",
  button: "Cite",
  link: (name: string) => `Link to the row of ${name}`,
  copy: (name: string) => `Cite ${name}: copy as Markdown`,
};
