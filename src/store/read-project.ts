import { existsSync } from "node:fs";
import { join } from "node:path";
import type { z } from "zod";
import type { CatalogFiles, Project } from "../catalog/model.ts";
import { type Page, readPage } from "../catalog/page.ts";
import { catalogSchema } from "../catalog/schemas/catalog.ts";
import { codeSchema } from "../catalog/schemas/code.ts";
import { id as idSchema } from "../catalog/schemas/fields.ts";
import { migrationSchema } from "../catalog/schemas/migration.ts";
import { type Site, siteSchema } from "../catalog/schemas/site.ts";
import { type Diagnostic, problem } from "../diagnostics/diagnostic.ts";
import { limits } from "../text/limits.ts";
import { TooDeepError } from "../text/parse-markdown.ts";
import { catalogFile } from "./layout.ts";
import { listFiles } from "./list-files.ts";
import { readText, type TextFile } from "./read-text.ts";
import { readYaml } from "./read-yaml.ts";

/** Facts with the file that states them, in place of the function that finds a line in it. */
type Read<T> = Omit<T, "origin"> & { yaml: TextFile };

export interface ReadCatalog extends Read<Omit<CatalogFiles, "codes" | "migrations">> {
  codes: Read<CatalogFiles["codes"][number]>[];
  migrations: Read<CatalogFiles["migrations"][number]>[];
}

/** A project's files as plain data, which can pass between threads. */
export interface ReadProject extends Omit<Project, "catalogs"> {
  catalogs: ReadCatalog[];
}

/** Runs `parse`, or gives what it gave for the same file and text before. A file with problems gives nothing. */
type Recall = <T>(source: TextFile, parse: () => T | undefined) => T | undefined;

type Reader = Pick<Project, "root" | "diagnostics"> & { recall: Recall };

const afresh: Recall = (_, parse) => parse();

function report({ diagnostics }: Reader, file: string, rule: string, message: string, fix: string): undefined {
  diagnostics.push(problem({ file, line: 1 }, rule, message, fix));
}

function loadYaml<T>(reader: Reader, file: string, schema: z.ZodType<T>): (T & { yaml: TextFile }) | undefined {
  const source = readText(reader.root, file);
  if ("rule" in source) return void reader.diagnostics.push(source);
  const facts = reader.recall(source, () => readYaml(source, schema, reader.diagnostics));
  return facts && { ...facts, yaml: source };
}

function loadPage(reader: Reader, file: string): Page | undefined {
  const source = readText(reader.root, file);
  if ("rule" in source) return void reader.diagnostics.push(source);
  try {
    return reader.recall(source, () => readPage(source));
  } catch (error) {
    if (!(error instanceof TooDeepError || error instanceof RangeError)) throw error;
    const message = `The Markdown nests more than ${limits.markdownDepth} levels deep.`;
    return report(reader, file, "limit", message, "Flatten its lists and quotes.");
  }
}

function isId(reader: Reader, file: string, name: string): boolean {
  const { success } = idSchema.safeParse(name);
  const fix = "Rename it with lower-case letters, digits and hyphens.";
  if (!success) report(reader, file, "invalid-name", `"${name}" cannot be part of a URL.`, fix);
  return success;
}

function loadCatalog(reader: Reader, id: string, registry: string[], content: string[]): ReadCatalog | undefined {
  const own = registry.find((name) => /^catalog\.ya?ml$/.test(name));
  if (!own) {
    const file = registry[0] ? `registry/${id}/${registry[0]}` : `content/${id}/${content[0]}`;
    const fix = `Write ${catalogFile(id)} with a name and a pattern, or move these files. If they are not errdex's, give errdex a folder of its own with --root.`;
    return report(reader, file, "no-catalog", `There is no catalog "${id}".`, fix);
  }
  const file = `registry/${id}/${own}`;
  const facts = isId(reader, file, id) ? loadYaml(reader, file, catalogSchema) : undefined;
  const files = { codes: [], migrations: [], published: [], pages: new Map(), broken: new Set<string>() };
  const { codes, migrations, published, pages, broken }: Pick<ReadCatalog, keyof typeof files> = files;

  for (const name of registry) {
    const file = `registry/${id}/${name}`;
    const [, folder, stem = ""] = /^(codes|migrations)\/([^/]+)\.ya?ml$/i.exec(name) ?? [];
    if (folder === "codes") {
      const code = loadYaml(reader, file, codeSchema);
      if (code) codes.push({ ...code, stem });
      else broken.add(stem);
    } else if (folder === "migrations") {
      const migration = isId(reader, file, stem) && loadYaml(reader, file, migrationSchema);
      if (migration) migrations.push({ ...migration, id: stem });
      else broken.add(`migrations/${stem}`);
    } else if (name.startsWith("published/")) published.push(name.slice("published/".length));
    else if (name !== own && name !== "README.md") {
      const fix = `Codes go in registry/${id}/codes/<CODE>.yaml and migrations in registry/${id}/migrations/.`;
      report(reader, file, "stray-file", "errdex would not read this file.", fix);
    }
  }
  for (const name of content) {
    const file = `content/${id}/${name}`;
    const stem = name.replace(/\.\w+$/, "");
    const page = /\.md$/i.test(name)
      ? loadPage(reader, file)
      : report(reader, file, "stray-file", "Pages are plain Markdown.", `Rename it to ${stem}.md.`);
    if (page) pages.set(stem, page);
    else broken.add(stem);
  }
  return facts && { ...facts, ...files, id };
}

/** Paths such as "a/b/c", keyed by "a", with the rest as values. Files at the top belong to no catalog. */
function byCatalog(paths: string[]): Map<string, string[]> {
  const folders = new Map<string, string[]>();
  for (const path of paths) {
    const [id = "", ...rest] = path.split("/");
    if (!rest.length) continue;
    if (!folders.has(id)) folders.set(id, []);
    folders.get(id)?.push(rest.join("/"));
  }
  return folders;
}

export function loadSite(root: string, diagnostics: Diagnostic[] = []): Site {
  const file = ["registry/site.yaml", "registry/site.yml"].find((name) => existsSync(join(root, name)));
  const site = file && loadYaml({ root, diagnostics, recall: afresh }, file, siteSchema);
  return site || siteSchema.parse({});
}

export function readProject(root: string, recall = afresh): ReadProject {
  const diagnostics: Diagnostic[] = [];
  const project: ReadProject = { root, site: loadSite(root, diagnostics), catalogs: [], diagnostics };
  const reader = { root, diagnostics, recall };
  const paths = listFiles(root, "registry");
  const count = paths.filter((path) => path.split("/")[1] === "codes").length;
  if (count > limits.codes) {
    const message = `The registry has ${count} codes; the limit is ${limits.codes}.`;
    report(reader, "registry", "limit", message, "Split it into several sites.");
    return project;
  }

  const registry = byCatalog(paths);
  const content = byCatalog(listFiles(root, "content").filter((path) => /\.(mdx?|markdown)$/i.test(path)));
  for (const id of new Set([...registry.keys(), ...content.keys()])) {
    const catalog = loadCatalog(reader, id, registry.get(id) ?? [], content.get(id) ?? []);
    if (catalog) project.catalogs.push(catalog);
  }
  if (!registry.size) {
    const fix = "Run `errdex init` or `errdex import`, or point --root at the folder that holds registry/.";
    report(reader, "registry", "no-catalog", "There is no catalog here.", fix);
  }
  return project;
}
