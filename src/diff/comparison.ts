import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Catalog, Project } from "../catalog/model.ts";
import { topFiles } from "../catalog/routes.ts";
import type { Location } from "../diagnostics/diagnostic.ts";
import { reporters } from "../diagnostics/reporters.ts";
import { UserError } from "../diagnostics/user-error.ts";
import { isWebAddress } from "../store/built-site.ts";
import { catalogFile } from "../store/layout.ts";
import { baseNotes } from "../wording/changes.ts";
import { acceptances } from "./accepted.ts";
import { type RecordsByCatalog, recordsByCatalog } from "./code-record.ts";
import { compare, type Difference } from "./compare.ts";
import { commitOf, hasMovedOn } from "./git.ts";
import { gitSnapshot } from "./git-base.ts";
import { siteSnapshot } from "./site-base.ts";

/** An accepted change is no longer `breaking`, and `accepted` has the team's reason. */
export interface Change extends Difference, Location {
  catalog: string;
  title: string;
  accepted?: string;
}

export interface Base {
  name: string;
  catalogs: RecordsByCatalog;
  /** What a reader must know to judge the comparison, as registry text. */
  notes: string[];
}

export interface Comparison {
  base: string;
  notes: string[];
  changes: Change[];
}

/** `name` is a built site's URL or folder, or else a git revision. */
export async function readBase(root: string, name = "HEAD"): Promise<Base> {
  if (isWebAddress(name) || (name && existsSync(join(name, topFiles.lookup)))) {
    // The name goes into comments, and an address may hold a token.
    const shown = isWebAddress(name) ? name.replace(/[?#].*/s, "") : name;
    const catalogs = await siteSnapshot(name);
    const isEarly = [...catalogs.values()].some(({ settings }) => !settings);
    return { name: shown, catalogs, notes: isEarly ? [baseNotes.earlySite] : [] };
  }
  const commit = await commitOf(root, name);
  const [catalogs, movedOn] = await Promise.all([gitSnapshot(root, name, commit), hasMovedOn(root, commit)]);
  const notes = movedOn ? [baseNotes.movedOn(name)] : [];
  if (!catalogs) notes.push(baseNotes.noRegistry(name));
  return { name, catalogs: catalogs ?? new Map(), notes };
}

/** Where a reviewer should look. A removed code has no file left, so its catalog's stands in. */
function placeOf(id: string, catalog: Catalog | undefined, { code, kind, field }: Difference): Location {
  if (catalog && code === null) return catalog.origin.locate(...String(field).split("."));
  const entry = catalog?.entries.get(code ?? "");
  if (!entry) return { file: catalog?.origin.file ?? catalogFile(id), line: 1 };
  const { retired, page, origin } = entry;
  if (retired) return origin.locate("rows", retired.migration.rows.indexOf(retired.row));
  if (page && (field === "page" || field === "summary")) return { file: page.file, line: 1 };
  if (kind === "added") return { file: origin.file, line: 1 };
  return origin.locate(...(field ?? kind).replace(/^details\./, "details.properties.").split("."));
}

export function compareWith(project: Project, base: Base): Comparison {
  if (project.diagnostics.length) throw new UserError(reporters.text(project.diagnostics), 1);
  const reasonFor = acceptances(project.root);
  const catalogs = new Map(project.catalogs.map((catalog) => [catalog.id, catalog]));
  const now = recordsByCatalog(project.catalogs);
  const changes = [...new Set([...now.keys(), ...base.catalogs.keys()])].flatMap((id) => {
    const catalog = catalogs.get(id);
    return [...compare(base.catalogs.get(id), now.get(id))].map((difference): Change => {
      const { code, from } = difference;
      const title = (code === null ? catalog?.name : catalog?.entries.get(code)?.title) ?? String(from);
      const change = { catalog: id, ...difference, title, ...placeOf(id, catalog, difference) };
      const accepted = change.breaking && reasonFor(change);
      return accepted ? { ...change, breaking: false, accepted } : change;
    });
  });
  return { base: base.name, notes: base.notes, changes };
}

/** What has changed in a project since a git revision or a built site. What cannot be read is a UserError. */
export const diff = async (project: Project, base?: string) => compareWith(project, await readBase(project.root, base));
