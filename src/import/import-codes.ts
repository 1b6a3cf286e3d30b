import { relative, resolve, sep } from "node:path";
import type { Catalog, Project } from "../catalog/model.ts";
import { reservedAtTop } from "../catalog/routes.ts";
import { aliasPath, type Declared } from "../catalog/schemas/catalog.ts";
import { id as idSchema, webUrl } from "../catalog/schemas/fields.ts";
import { isDeviceName } from "../catalog/slugs.ts";
import { urlStyle } from "../catalog/urls.ts";
import { reporters } from "../diagnostics/reporters.ts";
import { UserError } from "../diagnostics/user-error.ts";
import { listFiles } from "../store/list-files.ts";
import { loadProject } from "../store/load.ts";
import { savedText } from "../store/read-text.ts";
import { readableProject } from "../store/readable-project.ts";
import { some } from "../text/counted.ts";
import { groupBy } from "../text/group-by.ts";
import { fold } from "../text/spelling.ts";
import type { CodeRow } from "./code-rows.ts";
import { declaredRows, firstRows, undeclared } from "./declared.ts";
import { inferredRemark } from "./merge/catalog-file.ts";
import { entryFor, type Merged, mergeCodes } from "./merge/merge.ts";
import { refusalsOf } from "./merge/refusals.ts";
import { isUntouchedDraft, removeCode } from "./own-drafts.ts";
import { type Codes, readCodes } from "./read-codes.ts";

export interface ImportOptions extends Omit<Declared, "file"> {
  catalog: string;
  oldUrl?: string;
  skipUndocumented?: boolean;
  declare?: boolean;
}

export interface Imported extends Merged {
  codes: Codes;
  /** The codes that were left out because nothing explains them. */
  omitted: string[];
  /** The catalog's codes that no declared file has. */
  undeclared: string[];
  /** Declared codes whose name is what the catalog calls another. */
  misnamed: string[];
  declared: Declared | undefined;
  alias: string | undefined;
}

/** The old page's path, if it can be a page of this site that forwards its #anchors. */
function aliasFor(oldUrl: string, { site, catalogs }: Project, id: string): string | undefined {
  const { prefix } = urlStyle(site);
  const path = new URL(oldUrl).pathname.replace(/(\/index)?(\.html?|\.mdx?)?\/?$/, "");
  const alias = path.startsWith(prefix) ? path.slice(prefix.length - 1) : path;
  const taken = [...reservedAtTop, id, ...catalogs.map((catalog) => catalog.id)];
  const isOthers = catalogs.some((catalog) => catalog.id !== id && catalog.aliases.includes(alias));
  return aliasPath.safeParse(alias).success && !taken.includes(alias.split("/")[1] ?? "") && !isOthers
    ? alias
    : undefined;
}

export function assertMergeable(rows: CodeRow[], catalog?: Catalog): void {
  const refusals = refusalsOf(rows, catalog);
  if (refusals.length)
    throw new UserError(`${reporters.text(refusals, { seeAll: "mend these to see more" })} Nothing was written.`, 1);
}

/** A first declaration that has none of a catalog's several codes is of something else, or spells them otherwise. */
function assertRelated(file: string, { name, rows }: Codes, catalog: Catalog): void {
  if (!name || catalog.declared.length || catalog.entries.size < 3 || rows.some((row) => entryFor(catalog, row)))
    return;
  const [theirs, ours] = [rows.map(({ code }) => code), [...catalog.entries.keys()]].map((codes) => some(codes, 3));
  const fix = `If they are the same codes spelled otherwise, give --prefix or --map code=<field>. To add them, give --name ${name}.`;
  throw new UserError(
    `${name} in ${file} has ${theirs}, and none of the codes of ${catalog.id}, which are ${ours}. Nothing was imported. ${fix}`,
    1,
  );
}

/** Docs that were not renumbered with the source have all of its numbers, but under other names. */
function misnamedIn(rows: CodeRow[], catalog: Catalog | undefined): string[] {
  const byTitle = groupBy(catalog?.entries.values() ?? [], ({ title }) => fold(title));
  return rows.flatMap((row) => {
    const { code, constant } = row;
    const alike = constant && /\d$/.test(code) ? byTitle.get(fold(constant)) : undefined;
    const named = catalog?.aliased.get(constant ?? "") ?? (alike?.length === 1 ? alike[0] : undefined);
    return named && named !== entryFor(catalog, row) ? `${constant} is ${code} here, and ${named.code} there` : [];
  });
}

/** Brings the codes of a file or a folder, named from the folder `from`, into a catalog of the project at `root`. */
export async function importCodes(root: string, from: string, file: string, options: ImportOptions): Promise<Imported> {
  const { catalog: id, oldUrl, name, prefix, map, pattern, skip } = options;
  if (!idSchema.safeParse(id).success || reservedAtTop.includes(id) || isDeviceName(id)) {
    throw new UserError(
      `"${id}" cannot be a catalog's id. Use lower-case letters, digits and hyphens, such as my-app.`,
    );
  }
  if (oldUrl !== undefined && !webUrl.safeParse(oldUrl).success)
    throw new UserError(`--old-url must be a full URL, not "${oldUrl}".`);
  const hasCatalog = listFiles(root, `registry/${id}`).length > 0;
  const project = hasCatalog ? readableProject(root) : loadProject(root);
  const catalog = project.catalogs.find((each) => each.id === id);
  const path = relative(root, resolve(from, file)).replaceAll(sep, "/");
  const earlier = catalog?.declared.find((each) => each.file === path && (!name || each.name === name));
  const input = {
    file,
    name: name ?? earlier?.name,
    prefix: prefix ?? earlier?.prefix,
    map: map ?? earlier?.map,
    pattern: pattern ?? earlier?.pattern,
    skip: skip ?? earlier?.skip,
  };
  const codes = await readCodes(from, input, catalog);
  if (catalog && codes.kind === "source" && !input.name) assertRelated(file, codes, catalog);

  const isDeclared = codes.kind === "source" || options.declare || earlier;
  // In a declared file, a code that is there twice is the check's to report.
  const distinct = codes.kind === "source" ? [...firstRows(codes.rows).firsts.values()] : codes.rows;
  const isOnlyImported = (row: CodeRow) =>
    !catalog || !entryFor(catalog, row) || isUntouchedDraft(root, catalog, row, codes.kind);
  const omitted = new Set(options.skipUndocumented ? distinct.filter((row) => !row.why && isOnlyImported(row)) : []);
  const rows = distinct.filter((row) => !omitted.has(row));
  if (!rows.length) throw new UserError(`Every code in ${file} would be left out, so nothing was imported.`, 1);
  const catchesTypos =
    catalog && codes.kind === "table" && !isDeclared && !savedText(root, catalog.origin.file).includes(inferredRemark);
  assertMergeable(rows, catchesTypos ? catalog : undefined);

  const held = catalog ? await declaredRows(root, catalog) : [];
  const declared = isDeclared ? { ...input, file: path, name: name ?? codes.name } : undefined;
  const alias = oldUrl && aliasFor(oldUrl, project, id);
  const copied = codes.kind === "source" ? undefined : firstRows(held).firsts;
  const merged = await mergeCodes(
    root,
    id,
    catalog,
    { ...codes, rows },
    { listsGaps: true, oldUrl, alias, declared, copied },
  );
  for (const entry of [...omitted].flatMap((row) => entryFor(catalog, row) ?? [])) removeCode(root, entry);
  return {
    ...merged,
    codes,
    declared,
    alias,
    misnamed: declared ? misnamedIn(rows, catalog) : [],
    omitted: [...omitted].map(({ code }) => code),
    undeclared: catalog && declared ? undeclared(catalog, [...held, ...distinct]).map(({ code }) => code) : [],
  };
}
