import type { Catalog, Disposition } from "../catalog/model.ts";
import { allDetails, alwaysBecomes, mergedWith } from "../catalog/outcomes.ts";
import type { Kind, Outcome, Row } from "../catalog/schemas/migration.ts";
import { counted } from "../text/counted.ts";
import { escapeMarkdown } from "../text/write-markdown.ts";
import { anyOf, fateText, laterFate, outcomeText, rowName } from "./fates.ts";
import { retiredExample } from "./retired-example.ts";

function warnings(catalog: Catalog, { migration, row }: Disposition, outcome: Outcome): string[] {
  if (outcome.kind === "value" && outcome.value !== undefined && !row.neverThrown) {
    const when = outcome.when ? ` when ${escapeMarkdown(outcome.when)}` : "";
    return [
      `**It no longer throws${when}.** A \`catch\` written for \`${row.code}\` will not see that: read the result.`,
    ];
  }
  const { some, count } = mergedWith(catalog, row, outcome);
  if (!count) return [];
  const names = some.map((other) => (other.unnamed ? `"${other.title}"` : rowName(other)));
  if (count > names.length) names.push(counted(count - names.length, "other"));
  const advisory = Object.keys(allDetails(outcome))
    .filter((key) => catalog.envelope?.advisoryDetails.includes(key))
    .map((key) => ` \`${catalog.envelope?.detailsField}.${key}\` is only a hint, not something to branch on.`);
  const all = new Intl.ListFormat("en").format([`\`${row.code}\``, ...names]);
  const lost = `In ${migration.to}, ${all} ${count > 1 ? "all" : "both"} arrive as \`${outcome.target}\`, so the code no longer tells them apart.`;
  return [`**A distinction is lost.** ${escapeMarkdown(lost + advisory.join(""))}`];
}

const briefly: Partial<Record<Kind, string>> = { value: "a result", undecided: "undecided", removed: "gone" };

/** A row's several outcomes in one phrase. */
function choicesText(catalog: Catalog, row: Row): string {
  const choices = anyOf(
    row.outcomes.map((outcome) => {
      const { target, kind } = outcome;
      const later = laterFate(catalog, outcome);
      return target ? `\`${target}\`${later && ` (${later})`}` : String(briefly[kind]);
    }),
  );
  return alwaysBecomes(row, row.outcomes[0]?.target) ? `always ${choices}` : `${choices}, depending on the case`;
}

function suggestion(catalog: Catalog, disposition: Disposition): string[] {
  const { migration, row } = disposition;
  const several = row.outcomes.length > 1;
  const notes = row.outcomes.map((outcome) =>
    [
      outcome.note,
      outcome.leaning && `The leaning is "${outcome.leaning}", which is only a proposal and not a registered code.`,
    ]
      .filter(Boolean)
      .join(" "),
  );
  const cases = row.outcomes.map(
    (outcome, index) =>
      `- ${escapeMarkdown(`When ${outcome.when}: ${outcomeText(catalog, outcome)}. ${notes[index]}`.trim())}`,
  );
  return [
    escapeMarkdown(`In ${migration.to} this is ${several ? choicesText(catalog, row) : fateText(catalog, row)}.`),
    several ? cases.join("\n") : escapeMarkdown(notes.join("")),
    ...new Set(row.outcomes.flatMap((outcome) => warnings(catalog, disposition, outcome)).map((text) => `> ${text}`)),
  ];
}

/** A retired code's page, made from its migration row. */
export function retiredMarkdown(catalog: Catalog, disposition: Disposition): string {
  const example = retiredExample(catalog, disposition);
  const parts = [
    "## Why it happens",
    escapeMarkdown(disposition.row.meant),
    "## Suggestion",
    ...suggestion(catalog, disposition),
    ...(example.length ? ["## Example", ...example] : []),
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}
