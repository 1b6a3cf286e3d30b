import { type Catalog, isBroken, keepsName, type Migration, targetsOf } from "../../catalog/model.ts";
import { allDetails, groupsOf, hasTarget } from "../../catalog/outcomes.ts";
import type { Outcome, Row } from "../../catalog/schemas/migration.ts";
import { type Diagnostic, problem } from "../../diagnostics/diagnostic.ts";
import { didYouMean } from "../../text/spelling.ts";
import { detailsFaults } from "../../wording/envelope-faults.ts";

type Fault = [rule: string, message: string, fix: string];

function* outcomeFaults(catalog: Catalog, migration: Migration, row: Row, outcome: Outcome): Generator<Fault> {
  const { kind, target, shape } = outcome;
  const { code } = row;
  if (outcome.suggested) {
    const fix = "Correct the outcome if need be, then remove `suggested`.";
    yield ["unconfirmed", `What became of ${code} is only a suggestion${target ? `: ${target}` : ""}.`, fix];
  }
  if (row.outcomes.length > 1 && !outcome.when) {
    yield ["no-condition", `${code} has several outcomes, and this one has no condition.`, "Add `when`."];
  }
  if (shape && !catalog.envelope?.shapes.some(({ name }) => name === shape)) {
    yield ["unknown-shape", `The catalog's envelope has no shape "${shape}".`, "Name one of its shapes."];
  }
  if (hasTarget(kind) !== Boolean(target)) {
    yield target
      ? ["target", `An outcome of the kind "${kind}" cannot have a target.`, "Remove it, or change the kind."]
      : ["target", `This "${kind}" outcome of ${code} has no target.`, "Add `target` with the code it becomes."];
    return;
  }
  if (!target || isBroken(catalog, target)) return;

  const entry = catalog.entries.get(target);
  const added = migration.adds.some((add) => add.code === target);
  // A target that a later migration retired still has a page; one that this migration retires is a dead end.
  if (!entry || entry.retired?.migration === migration) {
    const fix = `${entry ? "" : didYouMean(target, [...catalog.entries.keys()])}Name a registered code.`;
    yield ["target", `${code} leads to ${target}, which is not a registered code.`, fix];
    return;
  }
  const later = catalog.retiredLater.get(outcome);
  if (later && targetsOf(later.row).includes(code) && entry.retired && catalog.entries.get(code)?.retired) {
    yield ["target", `${code} and ${target} are both retired, and lead to each other.`, "Name a registered code."];
  }
  if (kind === "new" && !added) {
    const fix = `List ${target} under adds, or change the kind to "existing".`;
    yield ["not-added", `${code} leads to the new code ${target}, which this migration does not add.`, fix];
  } else if (kind === "existing" && added) {
    yield ["not-added", `${target} is added by this migration, so it is not an existing code.`, 'Use the kind "new".'];
  }
  // A row states only the details that are the same every time, so none is required of it.
  const schema = later ? undefined : entry.details && { ...entry.details, required: [] };
  for (const fault of detailsFaults(catalog.envelope, schema, allDetails(outcome))) {
    yield [
      "details",
      `${target} refuses the details given for ${code}. ${fault}`,
      `Correct them, or ${entry.origin.file}.`,
    ];
  }
}

function* checkMigration(catalog: Catalog, migration: Migration, retired: Set<string>): Generator<Diagnostic> {
  const at = (...path: PropertyKey[]) => migration.origin.locate(...path);
  const groups = migration.groups.map(({ id }) => id);
  const listed = new Set<string>();

  for (const [index, row] of migration.rows.entries()) {
    const { code, outcomes } = row;
    // A reused code may be retired again, but its page could then tell only one of the two stories.
    if (listed.has(code) || retired.has(code)) {
      yield problem(
        at("rows", index),
        "duplicate-row",
        `${code} is listed twice.`,
        "Give it one row with all of its outcomes.",
      );
    }
    listed.add(code);
    if (!keepsName(row)) retired.add(code);
    if (!outcomes.length) {
      const fix = 'Add one under outcomes. If nothing is settled, its kind is "undecided".';
      yield problem(at("rows", index), "no-outcome", `${code} has no outcome.`, fix);
    }
    for (const group of groupsOf(row).filter((group) => !groups.includes(group))) {
      const fix = `${didYouMean(group, groups)}Use one of this file's groups, or add it to them.`;
      const key = group === row.group ? "group" : "alsoIn";
      yield problem(at("rows", index, key), "unknown-group", `The migration has no group "${group}".`, fix);
    }
    for (const [place, outcome] of outcomes.entries()) {
      for (const fault of outcomeFaults(catalog, migration, row, outcome)) {
        yield problem(at("rows", index, "outcomes", place), ...fault);
      }
    }
  }

  const targets = new Set(migration.rows.flatMap(targetsOf));
  for (const [index, { code }] of migration.adds.entries()) {
    if (targets.has(code)) continue;
    const fix = "Add the row that leads to it (`unnamed: true` if the state had no code), or take it off adds.";
    yield problem(at("adds", index), "unused-add", `${code} is added, but no row leads to it.`, fix);
  }
  for (const key of ["questions", "inconsistencies"] as const) {
    for (const [index, { rows }] of migration[key].entries()) {
      for (const code of rows.filter((code) => !listed.has(code))) {
        const fix = `${didYouMean(code, [...listed])}Name a row of this migration.`;
        yield problem(at(key, index, "rows"), "dead-link", `There is no row ${code}.`, fix);
      }
    }
  }
}

/** Every old code has one row, and every row says in full what became of it. */
export function* checkMigrations(catalog: Catalog): Generator<Diagnostic> {
  const retired = new Set<string>();
  for (const migration of catalog.migrations) yield* checkMigration(catalog, migration, retired);
}
