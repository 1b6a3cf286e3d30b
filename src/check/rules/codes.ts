import { type Catalog, isBroken, slugsEverUsed } from "../../catalog/model.ts";
import { isSlugOf, slugDealer, slugOf } from "../../catalog/slugs.ts";
import { type Diagnostic, problem } from "../../diagnostics/diagnostic.ts";
import { fits } from "../../text/linear-regexp.ts";
import { didYouMean } from "../../text/spelling.ts";

type CodeFile = Catalog["codes"][number];

const isInOwnFile = ({ code, stem }: CodeFile) => isSlugOf(code, stem);

/** Each code is defined once, in a file that is named after it. */
function* checkFiles({ codes }: Catalog): Generator<Diagnostic> {
  const files = new Map<string, string>();
  for (const facts of codes.toSorted((a, b) => Number(isInOwnFile(b)) - Number(isInOwnFile(a)))) {
    const { code, stem, origin } = facts;
    const first = files.get(code);
    files.set(code, first ?? origin.file);
    if (first) {
      const fix = "Give this one another code, or delete one of the files.";
      yield problem(origin.locate("code"), "duplicate-code", `${code} is defined twice: ${first} has it too.`, fix);
    } else if (!isInOwnFile(facts)) {
      const fix = `Rename the file to ${slugOf(code)}.yaml, or correct the code.`;
      yield problem(origin.locate("code"), "file-name", `This file defines ${code}, but is named after ${stem}.`, fix);
    }
  }
}

/** No two codes share a URL or a name. */
function* checkNames(catalog: Catalog): Generator<Diagnostic> {
  const deal = slugDealer(slugsEverUsed(catalog));
  const bySlug = new Map<string, string>();
  const published = new Set(catalog.published);
  const publishedFirst = [...catalog.entries.values()].sort(
    (a, b) => Number(published.has(b.slug)) - Number(published.has(a.slug)),
  );
  for (const { code, slug, aliases, origin } of publishedFirst) {
    const twin = bySlug.get(slug.toLowerCase());
    bySlug.set(slug.toLowerCase(), code);
    if (twin) {
      const free = deal(code);
      const message = `On many disks and hosts, the files of ${code} and ${twin} would be the same.`;
      yield problem(
        origin.locate("code"),
        "case-collision",
        message,
        `Keep the code, and name its files ${free}.yaml and ${free}.md.`,
      );
    }
    for (const [place, alias] of aliases.entries()) {
      const owner = catalog.entries.get(alias) ?? catalog.aliased.get(alias);
      if (owner?.code === code) continue;
      const message = `The alias ${alias} is already a name of ${owner?.code}.`;
      yield problem(origin.locate("aliases", place), "duplicate-code", message, "Give each name to one code.");
    }
  }
}

/** A code uses only the groups, categories and facts that its catalog lists. */
function* checkChoices(catalog: Catalog, { group, category, facts = {}, origin }: CodeFile): Generator<Diagnostic> {
  function* among(choices: string[], kind: string, value: string | undefined, ...path: string[]) {
    if (value === undefined || choices.includes(value)) return;
    const fix = `${didYouMean(value, choices)}Use one that ${catalog.origin.file} lists, or add it there.`;
    yield problem(origin.locate(...path), `unknown-${kind}`, `The catalog has no ${kind} "${value}".`, fix);
  }
  yield* among(
    catalog.groups.map(({ id }) => id),
    "group",
    group,
    "group",
  );
  yield* among(
    catalog.categories.map(({ name }) => name),
    "category",
    category,
    "category",
  );
  for (const key of Object.keys(facts))
    yield* among(
      catalog.facts.map(({ id }) => id),
      "fact",
      key,
      "facts",
      key,
    );
}

function* checkReferences(catalog: Catalog, known: string[], { code, related, deprecated, origin }: CodeFile) {
  const references = related.map((other, place) => ({ other, role: "related code", path: ["related", place] }));
  if (deprecated?.use) references.push({ other: deprecated.use, role: "replacement", path: ["deprecated", "use"] });
  for (const { other, role, path } of references) {
    if (other === code) {
      yield problem(origin.locate(...path), "related", `${code} refers to itself.`, "Take it out.");
    } else if (!catalog.entries.has(other) && !isBroken(catalog, other)) {
      const fix = `${didYouMean(other, known)}Name a code of this catalog, or take it out.`;
      yield problem(origin.locate(...path), "related", `The ${role} ${other} does not exist.`, fix);
    }
  }
}

/** Each code is well formed, defined once, and refers only to things that exist. */
export function* checkCodes(catalog: Catalog): Generator<Diagnostic> {
  yield* checkFiles(catalog);
  yield* checkNames(catalog);
  const known = [...catalog.entries.keys()];
  for (const facts of catalog.codes) {
    if (!fits(catalog.pattern, facts.code)) {
      const message = `${facts.code} does not fit the catalog's pattern ${catalog.pattern}.`;
      yield problem(
        facts.origin.locate("code"),
        "pattern",
        message,
        `Correct the code, or widen the pattern in ${catalog.origin.file}.`,
      );
    }
    yield* checkChoices(catalog, facts);
    yield* checkReferences(catalog, known, facts);
  }
}
