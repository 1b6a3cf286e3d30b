import { type Schema, Validator } from "@cfworker/json-schema";
import { type Fields, isFields, type Sighting, type WireFacts } from "../catalog/envelope.ts";
import type { Envelope } from "../catalog/schemas/catalog.ts";
import type { DetailsSchema } from "../catalog/schemas/code.ts";
import { contains } from "../text/linear-regexp.ts";

function misfitOf({ pattern, ...schema }: DetailsSchema["properties"][string], value: unknown): string | undefined {
  // The validator would run the pattern on the engine that backtracks.
  if (pattern && typeof value === "string" && !contains(pattern, value)) return "String does not match pattern.";
  return new Validator(schema as Schema).validate(value).errors.at(-1)?.error.replace("Instance", "it");
}

export function detailsFaults(envelope: Envelope | undefined, schema: DetailsSchema | undefined, details: Fields) {
  const field = envelope?.detailsField ?? "details";
  const instead = envelope?.retryHeader ? `; retry timing belongs in the ${envelope.retryHeader} header` : "";
  const faults = (envelope?.bannedDetails ?? [])
    .filter((key) => Object.hasOwn(details, key))
    .map((key) => `\`${field}.${key}\` is not allowed${instead}.`);
  for (const key of schema?.required ?? []) {
    if (!Object.hasOwn(details, key)) faults.push(`\`${field}.${key}\` is required.`);
  }
  for (const [key, value] of Object.entries(details)) {
    const property = schema && Object.hasOwn(schema.properties, key) && schema.properties[key];
    const misfit = property && misfitOf(property, value);
    if (misfit) faults.push(`\`${field}.${key}\` does not fit its schema: ${misfit}`);
    if (!property && schema?.additionalProperties === false) faults.push(`\`${field}.${key}\` is not allowed.`);
  }
  return faults;
}

/** Where a sighting breaks the catalog's rules, as registry text. The check and the lookup both ask here. */
export function envelopeFaults(
  envelope: Envelope,
  facts: WireFacts,
  { body, shape, status, headers, partial }: Sighting,
) {
  const faults: string[] = [];
  const allowed = [shape.codeField, ...shape.required, ...shape.optional];
  for (const key of partial ? [] : shape.required) {
    if ((body[key] ?? "") === "") faults.push(`The ${shape.name} needs a \`${key}\`.`);
  }
  for (const key of Object.keys(body)) {
    if (!allowed.includes(key)) faults.push(`The ${shape.name} may not have a field \`${key}\`.`);
  }
  const details = body[envelope.detailsField] ?? {};
  const schema = partial && facts.details ? { ...facts.details, required: [] } : facts.details;
  if (isFields(details)) faults.push(...detailsFaults(envelope, schema, details));
  else if (!partial) faults.push(`\`${envelope.detailsField}\` must be an object.`);

  if (!shape.http) return faults;
  if (status && facts.httpStatuses?.length && !facts.httpStatuses.includes(status)) {
    faults.push(
      `The status is ${status}, but \`${facts.code}\` is registered with ${facts.httpStatuses.join(" or ")}.`,
    );
  }
  const header = facts.retryAfter && envelope.retryHeader;
  if (header && headers !== undefined && !headers.toLowerCase().includes(`${header.toLowerCase()}:`)) {
    faults.push(`A \`${facts.code}\` response needs a ${header} header.`);
  }
  return faults;
}
