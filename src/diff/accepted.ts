import { existsSync } from "node:fs";
import { join } from "node:path";
import { Document, isSeq, parseDocument } from "yaml";
import { type Acceptance, acceptedSchema } from "../catalog/schemas/accepted-changes.ts";
import { text } from "../catalog/schemas/fields.ts";
import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import { reporters } from "../diagnostics/reporters.ts";
import { UserError } from "../diagnostics/user-error.ts";
import { readText } from "../store/read-text.ts";
import { readYaml } from "../store/read-yaml.ts";
import { writeFiles } from "../store/write-files.ts";
import type { Difference } from "./compare.ts";

export const acceptedFile = "registry/accepted.yaml";

type Breaking = Difference & { catalog: string };

/** An acceptance is of one fact with one new value, so that it excuses no later change. */
const subjectOf = ({ catalog, code, kind, field, to }: Breaking) => ({
  catalog,
  code: code ?? undefined,
  change: field ?? kind,
  to: (field && to) ?? undefined,
});

const keyOf = ({ catalog, code, change, to }: Omit<Acceptance, "why" | "to"> & { to?: unknown }) =>
  JSON.stringify([catalog, code, change, to]);

function readAccepted(root: string) {
  if (!existsSync(join(root, acceptedFile))) return { source: undefined, accepted: [] };
  const source = readText(root, acceptedFile);
  const diagnostics: Diagnostic[] = "rule" in source ? [source] : [];
  const facts = "text" in source && readYaml(source, acceptedSchema, diagnostics);
  if (!facts) throw new UserError(reporters.text(diagnostics, { all: true }), 1);
  return { source, ...facts };
}

/** Gives the team's reason for accepting a change, if it has one. */
export function acceptances(root: string): (change: Breaking) => string | undefined {
  const reasons = new Map(readAccepted(root).accepted.map((item) => [keyOf(item), item.why]));
  return (change) => reasons.get(keyOf(subjectOf(change)));
}

/** Records that the team accepts these changes, after those that it has accepted before. */
export function accept(root: string, changes: Breaking[], reason: string): void {
  const { data: why } = text.safeParse(reason);
  if (!why) throw new UserError('Say in a sentence why the change is accepted, as in --accept "No client uses it".');
  if (!changes.length) return;
  const { source } = readAccepted(root);
  const document = source ? parseDocument(source.text) : new Document({});
  if (!source) document.commentBefore = " Breaking changes that `errdex diff` lets through.";
  if (!isSeq(document.get("accepted"))) document.set("accepted", document.createNode([]));
  for (const change of changes) document.addIn(["accepted"], { ...subjectOf(change), why });
  writeFiles(root, [[acceptedFile, () => document.toString({ lineWidth: 0 })]]);
}
