import { isDeepStrictEqual } from "node:util";
import { otherNamesOf } from "../catalog/model.ts";
import type { CodeRecord } from "./code-record.ts";

export interface Difference {
  code: string;
  kind: "added" | "retired" | "deprecated" | "removed" | "reused" | "changed";
  /** The fact that changed, by its path in the code's file. Null if the whole code came or went. */
  field: string | null;
  from: unknown;
  to: unknown;
  breaking: boolean;
}

type Fact = (record: CodeRecord) => unknown;
type Breaks = (from: unknown, to: unknown) => boolean;
type Found = Pick<Difference, "field" | "from" | "to" | "breaking">;

const never: Breaks = () => false;
/** Stating what was not stated takes nothing from a caller. */
const ifStated: Breaks = (from) => from !== null;
const itemsOf = (value: unknown): unknown[] => [value ?? []].flat();
const loses: Breaks = (from, to) => itemsOf(from).some((item) => !itemsOf(to).includes(item));
const gains: Breaks = (from, to) => loses(to, from);

/** A list in which order means nothing. */
const asSet = (items: unknown[] | undefined) => (items?.length ? [...new Set(items)].sort() : undefined);

function statusOf({ httpStatus, httpStatuses = [] }: CodeRecord): unknown {
  return httpStatuses.length > 1 ? httpStatuses : httpStatus;
}

function* differs(field: string, from: unknown, to: unknown, breaks = never): Generator<Found> {
  const values = { from: from ?? null, to: to ?? null };
  if (!isDeepStrictEqual(values.from, values.to)) yield { field, ...values, breaking: breaks(values.from, values.to) };
}

/** Two objects, key by key. */
function* keysDiffer(path: string, from: object = {}, to: object = {}): Generator<Found> {
  const [before, after] = [new Map(Object.entries(from)), new Map(Object.entries(to))];
  for (const key of new Set([...before.keys(), ...after.keys()])) {
    yield* differs(`${path}.${key}`, before.get(key), after.get(key));
  }
}

function fieldsOf({ details }: CodeRecord) {
  const properties = new Map(Object.entries(details?.properties ?? {}));
  return new Map(
    [...properties.keys(), ...(details?.required ?? [])].map((name) => {
      const { type, items, enum: values, ...rest } = properties.get(name) ?? {};
      const required = details?.required.includes(name);
      return [name, { type, itemType: items?.type, values: asSet(values ?? items?.enum), required, rest }];
    }),
  );
}

/** Callers may rely on any field of the schema, unless it is both optional and one that they must not branch on. */
function* detailsDiffer(before: CodeRecord, after: CodeRecord, advisory: string[]): Generator<Found> {
  const [oldFields, newFields] = [fieldsOf(before), fieldsOf(after)];
  for (const name of new Set([...oldFields.keys(), ...newFields.keys()])) {
    const [from, to, path] = [oldFields.get(name), newFields.get(name), `details.${name}`];
    const ifRelied = (breaks: Breaks) => (from?.required || !advisory.includes(name) ? breaks : never);
    if (!from || !to) {
      yield* differs(path, from && (from.type ?? "any"), to && (to.type ?? "any"), ifRelied(ifStated));
      continue;
    }
    yield* differs(`${path}.type`, from.type, to.type, ifRelied(ifStated));
    yield* differs(`${path}.items.type`, from.itemType, to.itemType, ifRelied(ifStated));
    yield* differs(`${path}.required`, from.required, to.required, Boolean);
    yield* differs(`${path}.enum`, from.values, to.values, ifRelied(loses));
    yield* keysDiffer(path, from.rest, to.rest);
  }
  yield* differs(
    "details.additionalProperties",
    before.details?.additionalProperties,
    after.details?.additionalProperties,
  );
}

type Facts = [field: string, fact: Fact, breaks?: Breaks][];

const plain = (...keys: (keyof CodeRecord)[]): Facts => keys.map((key) => [key, (record) => record[key]]);

const ofAnyCode: Facts = [["slug", ({ slug, code }) => slug ?? code, ifStated], ...plain("title", "summary")];

const ofRetiredCode: Facts = [["replacedBy", ({ targets, replacedBy }) => asSet(targets ?? replacedBy)]];

const ofLiveCode: Facts = [
  ["httpStatus", statusOf, (from, to) => from !== null && (loses(from, to) || gains(from, to))],
  ["retryable", ({ retryable }) => retryable, ifStated],
  ["gaps", ({ gaps }) => asSet(gaps), gains],
  ["aliases", ({ code, aliases = [] }) => asSet(otherNamesOf({ code, aliases }))],
  ["related", ({ related }) => asSet(related)],
  ...plain("group", "category", "owner", "since", "notice", "retryNote"),
];

/** What a code could have before codes.json gave it. A site with no digests is that old, and says nothing of these. */
const ofDigestedCode: Facts = [
  ["retryAfter", ({ retryAfter }) => retryAfter ?? false, Boolean],
  ["wrapper", ({ wrapper }) => wrapper ?? false],
  ["messages", ({ messages }) => asSet(messages)],
];

function* factsDiffer(before: CodeRecord, after: CodeRecord, advisory: string[]): Generator<Found> {
  const facts = [
    ...ofAnyCode,
    ...(after.retired ? ofRetiredCode : ofLiveCode),
    ...(before.digest ? ofDigestedCode : []),
  ];
  for (const [field, fact, breaks] of facts) yield* differs(field, fact(before), fact(after), breaks);
  yield* detailsDiffer(before, after, advisory);
  yield* keysDiffer("facts", before.facts, after.facts);
  if (before.deprecated && after.deprecated) yield* keysDiffer("deprecated", before.deprecated, after.deprecated);
  else if (before.deprecated) yield* differs("deprecated", true, false);
  if (!before.digest) return;
  yield* keysDiffer("otherDetails", before.otherDetails, after.otherDetails);
  if (before.digest !== after.digest) yield { field: "page", from: null, to: null, breaking: false };
}

function* codeDiffers(before: CodeRecord | undefined, after: CodeRecord, advisory: string[]): Generator<Difference> {
  const { code, title } = after;
  const whole = { code, field: null, from: before?.title ?? null, breaking: false };
  if (after.retired && !before?.retired) yield { ...whole, kind: "retired", to: after.replacedBy };
  else if (!before) yield { ...whole, kind: "added", to: title };
  else if (before.retired ? !after.retired : after.reused && !before.reused) {
    yield { ...whole, kind: "reused", to: title, breaking: true };
  } else {
    if (after.deprecated && !before.deprecated) {
      yield { ...whole, kind: "deprecated", from: null, to: after.deprecated.use ?? null };
    }
    for (const found of factsDiffer(before, after, advisory)) yield { code, kind: "changed", ...found };
  }
}

/** One catalog's codes, then and now. The gaps that a whole catalog arrives with are where it starts from. */
export function* compare(old: CodeRecord[] | undefined, now: CodeRecord[], advisory: string[]): Generator<Difference> {
  const left = new Map(old?.map((record) => [record.code, record]));
  for (const record of now) {
    const { code } = record;
    yield* codeDiffers(left.get(code), record, advisory);
    if (old && !left.delete(code)) {
      for (const found of differs("gaps", null, asSet(record.gaps), gains)) yield { code, kind: "changed", ...found };
    }
  }
  for (const { code, title } of left.values()) {
    yield { code, kind: "removed", field: null, from: title, to: null, breaking: true };
  }
}
