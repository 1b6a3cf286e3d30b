import type { Catalog, Disposition } from "../catalog/model.ts";
import { allDetails, mergedWith, routedDetails } from "../catalog/outcomes.ts";
import type { Shape } from "../catalog/schemas/catalog.ts";
import type { Outcome, Row } from "../catalog/schemas/migration.ts";
import { escapeMarkdown, fence } from "../text/write-markdown.ts";

const json = (value: unknown) => JSON.stringify(value, null, 2);
const caption = (text: string) => `title="${text.replace(/["`\\]/g, "")}"`;
const member = (key: string) => (/^[a-z_]\w*$/i.test(key) ? key : `[${JSON.stringify(key)}]`);

function shapeOf(catalog: Catalog, outcome: Outcome | undefined): Shape | undefined {
  const shapes = catalog.envelope?.shapes;
  return shapes?.find(({ name }) => name === outcome?.shape) ?? shapes?.[0];
}

function onTheWire(catalog: Catalog, row: Row, info: string, code: string, outcome: Outcome | undefined, details = {}) {
  const { envelope } = catalog;
  const shape = shapeOf(catalog, outcome);
  if (!envelope || !shape) return fence(`text ${info}`, `${code}: ${row.title}`);
  const body = {
    [shape.codeField]: code,
    [envelope.messageField]: row.title,
    [envelope.detailsField]: Object.keys(details).length ? details : undefined,
  };
  const status = shape.http && code === outcome?.target && catalog.entries.get(code)?.httpStatus;
  return status ? fence(`http ${info}`, `HTTP/1.1 ${status}\n\n${json(body)}`) : fence(`json ${info}`, json(body));
}

/** The outcome's details, with a stand-in for each that the target requires and the row leaves open. */
function sampleDetails(catalog: Catalog, outcome: Outcome) {
  const schema = catalog.entries.get(outcome.target ?? "")?.details;
  const standIns = (schema?.required ?? []).map((key) => {
    const property = schema?.properties[key];
    return [key, property?.enum?.[0] ?? property?.examples?.[0] ?? `<${key}>`];
  });
  return { ...Object.fromEntries(standIns), ...allDetails(outcome) };
}

/** A test that a program serving both versions can use. */
function bothVersions(catalog: Catalog, { migration, row }: Disposition): string[] {
  const { envelope } = catalog;
  const targeted = row.outcomes.filter((outcome) => outcome.target);
  if (!envelope || !targeted.length) return [];
  const is = (code: unknown, outcome: Outcome | undefined) =>
    `error.${member(shapeOf(catalog, outcome)?.codeField ?? "")} === ${JSON.stringify(code)}`.replace(".[", "[");
  const tests = targeted.map((outcome) => {
    const details = routedDetails(catalog, outcome).map(
      ([key, value]) => `error.${member(envelope.detailsField)}?.${member(key)} === ${JSON.stringify(value)}`,
    );
    const test = [is(outcome.target, outcome), ...details].join(" &&\n    ");
    return details.length ? `(${test})` : test;
  });
  const all = new Set([...targeted.map((outcome) => is(row.code, outcome)), ...tests]);
  const wider = targeted.some((outcome) => mergedWith(catalog, row, outcome).count || !outcome.details);
  const title = caption(
    `One test for ${migration.from} and ${migration.to}${wider ? `; in ${migration.to} it can catch other causes too` : ""}`,
  );
  return [fence(`js ${title}`, `const matches = (error) =>\n  ${[...all].join(" ||\n  ")};`)];
}

/** The Example of a retired code: before and after, on the wire if the catalog has an envelope. */
export function retiredExample(catalog: Catalog, disposition: Disposition): string[] {
  const { migration, row } = disposition;
  const before = caption(row.vendor ? "Before" : `Before (${migration.from})`);
  const after = row.outcomes.map((outcome) => {
    const title = caption(`After (${migration.to})${outcome.when ? `, when ${outcome.when}` : ""}`);
    if (outcome.value !== undefined) return fence(`json ${title}`, json(outcome.value));
    if (outcome.target) {
      return onTheWire(catalog, row, title, outcome.target, outcome, sampleDetails(catalog, outcome));
    }
    return escapeMarkdown(
      `${migration.to} has no registered code to show${outcome.when ? ` when ${outcome.when}` : ""}.`,
    );
  });
  return [onTheWire(catalog, row, before, row.code, row.outcomes[0]), ...after, ...bothVersions(catalog, disposition)];
}
