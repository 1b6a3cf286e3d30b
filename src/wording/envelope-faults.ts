import { type Schema, Validator } from "@cfworker/json-schema";
import { type Fields, isFields, type Sighting, type WireFacts } from "../catalog/envelope.ts";
import type { Envelope } from "../catalog/schemas/catalog.ts";
import type { DetailsSchema } from "../catalog/schemas/code.ts";
import { contains } from "../text/linear-regexp.ts";
import { noteWords } from "./note-words.ts";

function misfitOf({ pattern, ...schema }: DetailsSchema["properties"][string], value: unknown): string | undefined {
  // The validator would run the pattern on the engine that backtracks.
  if (pattern && typeof value === "string" && !contains(pattern, value)) return "String does not match pattern.";
  return new Validator(schema as Schema).validate(value).errors.at(-1)?.error.replace("Instance", "it");
}

export function detailsFaults(
  envelope: Envelope | undefined,
  schema: DetailsSchema | undefined,
  details: Fields,
  { fault } = noteWords,
) {
  const at = (key: string) => ({ field: `${envelope?.detailsField ?? "details"}.${key}` });
  const header = envelope?.retryHeader;
  const faults = (envelope?.bannedDetails ?? [])
    .filter((key) => Object.hasOwn(details, key))
    .map((key) => (header ? fault.belongsInHeader({ ...at(key), header }) : fault.notAllowed(at(key))));
  for (const key of schema?.required ?? []) {
    if (!Object.hasOwn(details, key)) faults.push(fault.required(at(key)));
  }
  for (const [key, value] of Object.entries(details)) {
    const property = schema && Object.hasOwn(schema.properties, key) && schema.properties[key];
    const reason = property && misfitOf(property, value);
    if (reason) faults.push(fault.misfit({ ...at(key), reason }));
    if (!property && schema?.additionalProperties === false) faults.push(fault.notAllowed(at(key)));
  }
  return faults;
}

/** Where a sighting breaks the catalog's rules, as registry text. The check and the lookup both ask here. */
export function envelopeFaults(
  envelope: Envelope,
  facts: WireFacts,
  { body, shape, status, headers, partial }: Sighting,
  words = noteWords,
) {
  const { fault } = words;
  const faults: string[] = [];
  const allowed = [shape.codeField, ...shape.required, ...shape.optional];
  for (const key of partial ? [] : shape.required) {
    if ((body[key] ?? "") === "") faults.push(fault.missing({ shape: shape.name, field: key }));
  }
  for (const key of Object.keys(body)) {
    if (!allowed.includes(key)) faults.push(fault.stray({ shape: shape.name, field: key }));
  }
  const details = body[envelope.detailsField] ?? {};
  const schema = partial && facts.details ? { ...facts.details, required: [] } : facts.details;
  if (isFields(details)) faults.push(...detailsFaults(envelope, schema, details, words));
  else if (!partial) faults.push(fault.notObject({ field: envelope.detailsField }));

  if (!shape.http) return faults;
  if (status && facts.httpStatuses?.length && !facts.httpStatuses.includes(status)) {
    faults.push(fault.status({ status, code: facts.code, statuses: facts.httpStatuses.join(words.or) }));
  }
  const header = facts.retryAfter && envelope.retryHeader;
  if (header && headers !== undefined && !headers.toLowerCase().includes(`${header.toLowerCase()}:`)) {
    faults.push(fault.header({ code: facts.code, header }));
  }
  return faults;
}
