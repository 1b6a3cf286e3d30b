import type { Project } from "../catalog/model.ts";
import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import type { Surroundings } from "../store/host-site.ts";
import { checkCodes } from "./rules/codes.ts";
import { checkEnvelopes } from "./rules/envelopes.ts";
import { checkLinks } from "./rules/links.ts";
import { checkMigrations } from "./rules/migrations.ts";
import { checkPages } from "./rules/pages.ts";
import { checkPublished } from "./rules/published.ts";
import { checkRanges } from "./rules/ranges.ts";
import { checkRoutes } from "./rules/routes.ts";
import { checkSections } from "./rules/sections.ts";
import { checkSyntax } from "./rules/syntax.ts";

const catalogRules = [
  checkCodes,
  checkSections,
  checkPages,
  checkRanges,
  checkPublished,
  checkMigrations,
  checkEnvelopes,
];

/** Every problem in the project, in file order. `errdex check` and every build call this, with no way round it. */
export async function check(project: Project, around?: Surroundings): Promise<Diagnostic[]> {
  const declaring = project.catalogs.filter(({ declared }) => declared.length);
  return [
    ...project.diagnostics,
    ...project.catalogs.flatMap((catalog) => catalogRules.flatMap((rule) => [...rule(catalog)])),
    ...(await checkSyntax(project)),
    // The readers take a while to load, and most projects that keep their codes here need none.
    ...(declaring.length
      ? await (await import("./rules/declared.ts")).checkDeclared({ ...project, catalogs: declaring })
      : []),
    ...checkRoutes(project),
    ...checkLinks(project, around),
  ].sort((a, b) => (a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1));
}
