import type { Migration } from "../catalog/model.ts";
import type { RowType } from "../catalog/outcomes.ts";
import type { Kind } from "../catalog/schemas/migration.ts";
import { kindLabels } from "./fates.ts";
import { phrases, type Translate } from "./phrases.ts";

export const mapPhrases = phrases("map", {
  kindMeanings: {
    new: "Added by {{name}}",
    existing: "Already in {{to}}",
    value: "Not an error",
    elsewhere: "Not by {{name}}",
    undecided: "No code yet",
    removed: "Nothing in its place",
  },
  typeLabels: { code: "Codes of {{from}}", unnamed: "Unnamed states", vendor: "Vendor codes" },
  rowBadges: { unnamed: "No name in {{from}}", vendor: "Vendor code" },
  description: "What became of each code of {{catalog}} between {{from}} and {{to}}.",
  contents: "On this page",
  filters: { family: "Family", kind: "Kind", target: "Target", type: "Row type" },
  total: { one: "{{count}} row", other: "{{count}} rows" },
  letter: "{{mark}} for {{kind}}",
  legend: "{{name}} writes {{letters}}.",
  apart: "Counted apart:",
  oldCode: "Code in {{from}}",
  newCode: "Code in {{to}}",
  outcome: "Outcome in {{to}}",
  when: "When",
  detailsWhen: "{{details}} when {{when}}",
  noDetails: "no details",
  optionally: "optionally {{details}}",
  leaning: "Leaning towards “{{leaning}}”: a proposal only, not a registered code.",
  question: "Question {{number}}",
  inconsistency: "Inconsistency {{number}}",
  ruling: "Ruling: {{ruling}}",
  open: "Still open.",
  source: "Source:",
  claims: { says: "{{name}} says", counted: "In all rows", verdict: "Verdict", holds: "Holds", fails: "Does not hold" },
  reverse: "What collapses onto each code of {{to}}, outright or on a condition.",
  noTargets: "Nothing that passes the filters leads to a code.",
  outright: "Outright",
  conditional: "On a condition",
  adds: { code: "Code", status: "Status", why: "Why no existing code served" },
});

/** The words of a migration's map, with its name and versions filled in. */
export function mapWords({ name, from, to, marks }: Migration, translate: Translate) {
  const words = translate(mapPhrases);
  const { kindMeanings: meanings, typeLabels: types } = words;
  const kindMeanings: Record<Kind, string> = {
    ...meanings,
    new: meanings.new({ name }),
    existing: meanings.existing({ to }),
    elsewhere: meanings.elsewhere({ name }),
  };
  const typeLabels: Record<RowType, string> = { ...types, code: types.code({ from }) };
  const rowBadges: Record<RowType, string> = {
    ...words.rowBadges,
    code: "",
    unnamed: words.rowBadges.unnamed({ from }),
  };
  const letters = Object.entries(marks).map(([kind, mark]) =>
    words.letter({ mark, kind: translate(kindLabels)[kind as Kind].toLowerCase() }),
  );
  return {
    ...{ ...(words as Pick<typeof words, keyof typeof words & string>), kindMeanings, typeLabels, rowBadges },
    description: (catalog: string) => words.description({ catalog, from, to }),
    legend: letters.length ? words.legend({ name, letters: new Intl.ListFormat(translate.lang).format(letters) }) : "",
    oldCode: words.oldCode({ from }),
    newCode: words.newCode({ to }),
    outcome: words.outcome({ to }),
    claims: { ...words.claims, says: words.claims.says({ name }) },
    reverse: words.reverse({ to }),
  };
}

export const citeWords = phrases("cite", {
  column: "Citation",
  rows: "Rows:",
  button: "Cite",
  link: "Link to the row of {{name}}",
  copy: "Cite {{name}}: copy as Markdown",
});
