import { posix } from "node:path";
import type { Catalog } from "../../catalog/model.ts";
import { type Diagnostic, problem } from "../../diagnostics/diagnostic.ts";
import { fits } from "../../text/linear-regexp.ts";
import { didYouMean } from "../../text/spelling.ts";

/** Each code is well formed, defined once, and refers only to things that exist. */
export function* checkCodes(catalog: Catalog): Generator<Diagnostic> {
  const known = [...catalog.entries.keys()];
  const stemOf = (file: string) => posix.parse(file).name;
  const inOwnFile = (code: Catalog["codes"][number]) => Number(stemOf(code.origin.file) === code.code);
  const files = new Map<string, string>();

  for (const facts of catalog.codes.toSorted((a, b) => inOwnFile(b) - inOwnFile(a))) {
    const { code, origin } = facts;
    const at = (...path: PropertyKey[]) => origin.locate(...path);
    const first = files.get(code);
    files.set(code, first ?? origin.file);

    if (first) {
      const fix = "Give this one another code, or delete one of the files.";
      yield problem(at("code"), "duplicate-code", `${code} is defined twice: ${first} has it too.`, fix);
    } else if (!inOwnFile(facts)) {
      const fix = `Rename the file to ${code}.yaml, or correct the code.`;
      yield problem(
        at("code"),
        "file-name",
        `This file defines ${code}, but is named after ${stemOf(origin.file)}.`,
        fix,
      );
    }
    if (!fits(catalog.pattern, code)) {
      const fix = `Rename the code, or widen the pattern in ${catalog.origin.file}.`;
      yield problem(at("code"), "pattern", `${code} does not fit the catalog's pattern ${catalog.pattern}.`, fix);
    }
    const choices = { group: catalog.groups.map(({ id }) => id), category: catalog.categories.map(({ name }) => name) };
    for (const key of ["group", "category"] as const) {
      const value = facts[key];
      if (value === undefined || choices[key].includes(value)) continue;
      const fix = `${didYouMean(value, choices[key])}Use one that ${catalog.origin.file} lists, or add it there.`;
      yield problem(at(key), `unknown-${key}`, `The catalog has no ${key} "${value}".`, fix);
    }
    for (const [index, other] of facts.related.entries()) {
      if (other === code) {
        yield problem(at("related", index), "related", `${code} is related to itself.`, "Take it off the list.");
      } else if (!catalog.entries.has(other) && !catalog.broken.has(other)) {
        const fix = `${didYouMean(other, known)}Name a code of this catalog, or take it off the list.`;
        yield problem(at("related", index), "related", `The related code ${other} does not exist.`, fix);
      }
    }
  }

  const byLowerCase = new Map<string, string>();
  for (const { code, origin } of catalog.entries.values()) {
    const twin = byLowerCase.get(code.toLowerCase());
    byLowerCase.set(code.toLowerCase(), code);
    if (!twin) continue;
    const fix = "Rename one: on many disks and hosts they would be the same file.";
    yield problem(origin.locate("code"), "case-collision", `${code} differs from ${twin} only by case.`, fix);
  }
}
