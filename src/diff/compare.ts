import { otherNamesOf } from "../catalog/model.ts";
import type { CatalogRecord, CodeRecord } from "./code-record.ts";
import { asSet, type Breaks, differs, type FieldChange, gains, ifStated, keysDiffer, loses, never } from "./differs.ts";
import { settingsDiffer } from "./settings.ts";

export interface Difference {
  /** Null for a setting of the catalog. */
  code: string | null;
  kind: "added" | "retired" | "deprecated" | "removed" | "reused" | "changed";
  /** The fact that changed, by its path in its file. Null if the whole code came or went. */
  field: string | null;
  from: unknown;
  to: unknown;
  breaking: boolean;
}

type Fact = (record: CodeRecord) => unknown;

function statusOf({ httpStatus, httpStatuses = [] }: CodeRecord): unknown {
  return httpStatuses.length > 1 ? httpStatuses : httpStatus;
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
function* detailsDiffer(before: CodeRecord, after: CodeRecord, advisory: string[]): Generator<FieldChange> {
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

function* factsDiffer(before: CodeRecord, after: CodeRecord, advisory: string[]): Generator<FieldChange> {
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

/** One catalog, then and now. The settings and the gaps that a whole catalog arrives with are where it starts from. */
export function* compare(old: CatalogRecord | undefined, now: CatalogRecord | undefined): Generator<Difference> {
  if (old?.settings && now?.settings) {
    for (const found of settingsDiffer(old.settings, now.settings)) yield { code: null, kind: "changed", ...found };
  }
  const advisory = [now?.settings?.["envelope.advisoryDetails"] ?? []].flat();
  const left = new Map(old?.codes.map((record) => [record.code, record]));
  for (const record of now?.codes ?? []) {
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
