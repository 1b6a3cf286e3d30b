import type { Catalog, Disposition } from "../catalog/model.ts";
import { allDetails, mergedWith, routedDetails, targetOf } from "../catalog/outcomes.ts";
import type { Shape } from "../catalog/schemas/catalog.ts";
import type { Outcome, Row } from "../catalog/schemas/migration.ts";
import { callout, escapeMarkdown, fence } from "../text/write-markdown.ts";
import { anyOf, conditionText } from "./fates.ts";
import type { Translate } from "./phrases.ts";
import { retiredWords } from "./retired-words.ts";

const leftOut = "…";
const json = (value: unknown) => JSON.stringify(value, null, 2);
const caption = (text: string) => `title="${text.replace(/["`\\]/g, "")}"`;
const member = (key: string) => (/^[a-z_]\w*$/i.test(key) ? key : `[${JSON.stringify(key)}]`);

function shapeOf(catalog: Catalog, outcome: Outcome | undefined): Shape | undefined {
  const shapes = catalog.envelope?.shapes;
  return shapes?.find(({ name }) => name === outcome?.shape) ?? shapes?.[0];
}

/** Only what the registry states. It knows no message, and without an envelope it knows nothing but the code. */
function onTheWire(catalog: Catalog, info: string, code: string, outcome: Outcome | undefined, details = {}) {
  const { envelope } = catalog;
  const shape = shapeOf(catalog, outcome);
  if (!envelope || !shape) return fence(`text ${info}`, code);
  const body = {
    [shape.codeField]: code,
    [envelope.messageField]: leftOut,
    [envelope.detailsField]: Object.keys(details).length ? details : undefined,
  };
  const statuses = (shape.http && code === outcome?.target && targetOf(catalog, outcome)?.httpStatuses) || [];
  return statuses.length === 1
    ? fence(`http ${info}`, `HTTP/1.1 ${statuses[0]}\n\n${json(body)}`)
    : fence(`json ${info}`, json(body));
}

/** The outcome's details, with a blank for each that the target requires and the row leaves open. */
function sampleDetails(catalog: Catalog, outcome: Outcome) {
  const blanks = (targetOf(catalog, outcome)?.details?.required ?? []).map((key) => [key, leftOut]);
  return { ...Object.fromEntries(blanks), ...allDetails(outcome) };
}

const testedDetails = (catalog: Catalog, outcome: Outcome) =>
  routedDetails(catalog, outcome).filter(([, value]) => value === null || typeof value !== "object");

/** Why the test of an outcome passes for errors that were not this row's, if it can. */
function overreach(catalog: Catalog, row: Row, outcome: Outcome, translate: Translate): string[] {
  const words = translate(retiredWords);
  const tested = testedDetails(catalog, outcome).map(([key]) => key);
  const untested = Object.keys(outcome.details ?? {}).filter((key) => !tested.includes(key));
  const { target = "" } = outcome;
  if (untested.length) {
    const fields = untested.map((key) => `\`${catalog.envelope?.detailsField}.${key}\``);
    return [words.otherDetails({ target, fields: anyOf(fields, translate.lang) })];
  }
  const others = tested.length
    ? mergedWith(catalog, row, outcome).count
    : targetOf(catalog, outcome)?.absorbs.some((arrival) => arrival.row !== row);
  return outcome.kind !== "new" || others || row.vendor ? [words.otherCauses({ target })] : [];
}

/** A test that a program serving both versions can use. */
function bothVersions(catalog: Catalog, { migration, row }: Disposition, translate: Translate): string[] {
  const words = translate(retiredWords);
  const { envelope } = catalog;
  const targeted = row.outcomes.filter((outcome) => outcome.target);
  if (!envelope || !targeted.length) return [];
  const is = (code: unknown, outcome: Outcome | undefined) =>
    `error.${member(shapeOf(catalog, outcome)?.codeField ?? "")} === ${JSON.stringify(code)}`.replace(".[", "[");
  const tests = targeted.map((outcome) => {
    const details = testedDetails(catalog, outcome).map(
      ([key, value]) => `error.${member(envelope.detailsField)}?.${member(key)} === ${JSON.stringify(value)}`,
    );
    const test = [is(outcome.target, outcome), ...details].join(" &&\n    ");
    return details.length ? `(${test})` : test;
  });
  const all = new Set([...targeted.map((outcome) => is(row.code, outcome)), ...tests]);
  const title = caption(words.test({ from: migration.from, to: migration.to }));
  const wider = [...new Set(targeted.flatMap((outcome) => overreach(catalog, row, outcome, translate)))].join(" ");
  return [
    fence(`js ${title}`, `const matches = (error) =>\n  ${[...all].join(" ||\n  ")};`),
    wider && callout(words.wider({ version: migration.to }), wider),
  ];
}

function afterwards(
  catalog: Catalog,
  { migration, row }: Disposition,
  outcome: Outcome,
  translate: Translate,
): string[] {
  const words = translate(retiredWords);
  const [{ target, value, when }, version] = [outcome, migration.to];
  const stage = row.neverThrown ? words.in({ version }) : `${words.after} (${version})`;
  const label = when ? `${stage}, ${conditionText([when], translate)}` : stage;
  if (value !== undefined) return [fence(`json ${caption(label)}`, json(value))];
  if (target) {
    const title = (catalog.retiredLater.get(outcome)?.row ?? targetOf(catalog, outcome))?.title;
    const info = caption(title ? `${label}: ${title}` : label);
    return [onTheWire(catalog, info, target, outcome, sampleDetails(catalog, outcome))];
  }
  const nothing = when ? words.nothingToShowWhen({ version, condition: when }) : words.nothingToShow({ version });
  return row.neverThrown ? [] : [escapeMarkdown(nothing)];
}

/** The Example of a retired code: before and after, on the wire if the catalog has an envelope. It may be empty. */
export function retiredExample(catalog: Catalog, disposition: Disposition, translate: Translate): string[] {
  const { migration, row } = disposition;
  const after = row.outcomes.flatMap((outcome) => afterwards(catalog, disposition, outcome, translate));
  if (row.neverThrown) return after;
  const info = caption(`${translate(retiredWords).before}${row.vendor ? "" : ` (${migration.from})`}: ${row.title}`);
  const before = onTheWire(catalog, info, row.code, row.outcomes[0]);
  return [before, ...after, ...bothVersions(catalog, disposition, translate)];
}
