import type { Catalog, Disposition, Entry } from "../catalog/model.ts";
import { allDetails, alwaysBecomes, mergedWith } from "../catalog/outcomes.ts";
import { type Page, readPage } from "../catalog/page.ts";
import type { Outcome, Row } from "../catalog/schemas/migration.ts";
import { callout, escapeMarkdown } from "../text/write-markdown.ts";
import { anyOf, fateText, laterFate, outcomeText, rowName, spaced } from "./fates.ts";
import { inEnglish, isTranslated, type Translate } from "./phrases.ts";
import { retiredExample } from "./retired-example.ts";
import { retiredWords } from "./retired-words.ts";

function warning(catalog: Catalog, { migration, row }: Disposition, outcome: Outcome, translate: Translate): string {
  const words = translate(retiredWords);
  const { kind, value, when, target = "" } = outcome;
  if (kind === "value" && value !== undefined && !row.neverThrown) {
    return callout(when ? words.noThrowWhen({ condition: when }) : words.noThrow, words.readResult({ code: row.code }));
  }
  const { some, count } = mergedWith(catalog, row, outcome);
  if (!count) return "";
  const others = some.map((other) => (other.unnamed ? `"${other.title}"` : rowName(other)));
  if (count > some.length) others.push(words.others({ count: count - some.length }));
  const names = new Intl.ListFormat(translate.lang).format([rowName(row), ...others]);
  const hints = Object.keys(allDetails(outcome))
    .filter((key) => catalog.envelope?.advisoryDetails.includes(key))
    .map((key) => words.hint({ field: `${catalog.envelope?.detailsField}.${key}` }));
  return callout(words.lost, spaced(words.merged({ version: migration.to, names, target, count }), ...hints));
}

/** A row's several outcomes in one phrase. */
function choicesText(catalog: Catalog, row: Row, translate: Translate): string {
  const words = translate(retiredWords);
  const briefly: Record<string, string> = words.briefly;
  const each = row.outcomes.map((outcome) => {
    const later = laterFate(catalog, outcome, translate);
    return briefly[outcome.kind] ?? spaced(`\`${outcome.target}\``, later && `(${later})`);
  });
  const choices = anyOf(each, translate.lang);
  return alwaysBecomes(row, row.outcomes[0]?.target) ? words.always({ choices }) : words.depends({ choices });
}

function suggestion(catalog: Catalog, disposition: Disposition, translate: Translate): string[] {
  const words = translate(retiredWords);
  const { migration, row } = disposition;
  const several = row.outcomes.length > 1;
  const fate = several ? choicesText(catalog, row, translate) : fateText(catalog, row, translate);
  const cases = row.outcomes.map((outcome) => {
    const { when = "", note, leaning } = outcome;
    const lead = several && words.case({ condition: when, outcome: outcomeText(catalog, outcome, translate) });
    return (several ? "- " : "") + escapeMarkdown(spaced(lead, note, leaning && words.leaning({ leaning })));
  });
  return [
    escapeMarkdown(words.now({ version: migration.to, fate })),
    cases.join("\n"),
    ...new Set(row.outcomes.map((outcome) => warning(catalog, disposition, outcome, translate))),
  ];
}

/** A retired code's page, made from its migration row. Its headings are translated as any page's are. */
export function retiredMarkdown(catalog: Catalog, disposition: Disposition, translate = inEnglish): string {
  const example = retiredExample(catalog, disposition, translate);
  const parts = [
    "## Why it happens",
    escapeMarkdown(disposition.row.meant),
    "## Suggestion",
    ...suggestion(catalog, disposition, translate),
    ...(example.length ? ["## Example", ...example] : []),
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}

/** A code's page in a site's language. Only a retired code's differs, since errdex writes it. */
export function pageIn(catalog: Catalog, { page, retired }: Entry, translate: Translate): Page | undefined {
  if (!page || !retired || !isTranslated(translate)) return page;
  return readPage({ file: page.file, text: retiredMarkdown(catalog, retired, translate) });
}
