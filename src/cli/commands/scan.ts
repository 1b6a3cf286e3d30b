import { readFileSync, statSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { convertPathToPattern, globby } from "globby";
import { generatedHeader } from "../../authoring/types-module.ts";
import { type Project, registered } from "../../catalog/model.ts";
import { urlStyle } from "../../catalog/urls.ts";
import { type Diagnostic, problem } from "../../diagnostics/diagnostic.ts";
import { type Format, reporters } from "../../diagnostics/reporters.ts";
import { UserError } from "../../diagnostics/user-error.ts";
import { buildIndex } from "../../lookup/build-index.ts";
import { codeFinders } from "../../lookup/find-codes.ts";
import type { Hit } from "../../lookup/hit.ts";
import { hitStream, needleFinder } from "../../lookup/stream.ts";
import { manifest } from "../../store/manifest.ts";
import { readableProject } from "../../store/readable-project.ts";
import { counted } from "../../text/counted.ts";
import { limits } from "../../text/limits.ts";
import { printable } from "../../text/printable.ts";
import { didYouMean } from "../../text/spelling.ts";
import { withoutTicks } from "../../text/ticks.ts";
import { fateText } from "../../wording/fates.ts";
import { isUtf16 } from "../encoding.ts";
import { fromHere, type RootOption, rootOrBundled } from "../root.ts";

interface Options extends RootOption {
  format: Format;
  catalog?: string;
  unused?: boolean;
  strict?: boolean;
}

/** The files under `paths` that git does not ignore, without the project's own registry and pages. */
async function sourceFiles(paths: string[], { root, catalogs }: Project): Promise<string[]> {
  const own = [join(root, "registry"), ...catalogs.map(({ id }) => join(root, "content", id))];
  const lists = paths.map(async (path) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) throw new UserError(`There is nothing at ${path} to scan.`);
    if (!stats.isDirectory()) return [resolve(path)];
    // From the current folder where possible, so that its .gitignore counts with or without a repository.
    const within = fromHere(path);
    const [cwd, pattern] =
      within.startsWith("..") || !within ? [path, "**"] : [".", `${convertPathToPattern(within)}/**`];
    const ignore = ["**/.git/**", "**/node_modules/**"];
    const files = await globby(pattern, { cwd, ignore, gitignore: true, dot: true, followSymbolicLinks: false });
    const sites = files.filter((file) => file.endsWith(manifest)).map((file) => resolve(cwd, file, ".."));
    return files
      .map((file) => resolve(cwd, file))
      .filter((file) => ![...own, ...sites].some((folder) => file.startsWith(folder + sep)));
  });
  return [...new Set((await Promise.all(lists)).flat())].sort();
}

function diagnose(project: Project, hit: Hit, at: { file: string; line: number }): Diagnostic | undefined {
  const catalogOf = (id: string) => project.catalogs.find((catalog) => catalog.id === id);
  if (hit.kind === "unknown") {
    const near = didYouMean(hit.code, [...(catalogOf(hit.catalog.id)?.entries.keys() ?? [])]);
    const fix = `${near}Use a registered code, or add it: errdex new ${hit.code}`;
    return problem(at, "unregistered", `${hit.code} is not in the ${hit.catalog.name} catalog.`, fix);
  }
  if (!("known" in hit)) return undefined;
  const catalog = catalogOf(hit.known.catalog.id);
  const retired = catalog?.entries.get(hit.known.facts.code)?.retired;
  if (!catalog || !retired) return undefined;
  const fix = withoutTicks(`In ${retired.migration.to} it is ${fateText(catalog, retired.row)}.`);
  return { ...problem(at, "retired", `${retired.row.code} is retired.`, fix), warning: true };
}

export async function run(paths: string[], options: Options): Promise<number> {
  const project = readableProject(rootOrBundled(options).root, options.catalog);
  const { finders, needles } = codeFinders(buildIndex(project, urlStyle(project.site)), true);
  const all = [...finders, needleFinder(needles)];
  const found = new Map<string, Diagnostic>();
  const used = new Set<string>();
  const files = await sourceFiles(paths, project);

  for (const path of files) {
    const file = fromHere(path);
    if (statSync(path).size > limits.scanBytes) {
      console.error(printable(`Skipped ${file}: it is over ${limits.scanBytes / 1e6} MB.`));
      continue;
    }
    const text = readFileSync(path, "utf8");
    if (isUtf16(text)) console.error(printable(`Skipped ${file}: it is UTF-16. Save it as UTF-8.`));
    if (text.includes("\0") || text.slice(0, 500).includes(generatedHeader)) continue;
    const stream = hitStream(all, (hit, _text, _offset, line) => {
      if ("known" in hit) used.add(`${hit.known.catalog.id}/${hit.known.facts.code}`);
      const diagnostic = diagnose(project, hit, { file, line });
      if (diagnostic) found.set(`${file}:${line} ${diagnostic.message}`, diagnostic);
    });
    stream.write(text);
    stream.end();
  }
  for (const catalog of options.unused ? project.catalogs : []) {
    for (const { code, origin } of registered(catalog).filter(({ code }) => !used.has(`${catalog.id}/${code}`))) {
      const unused = problem(
        { file: origin.file, line: 1 },
        "unused",
        `Nothing scanned uses ${code}.`,
        "Retire it if it is no longer raised.",
      );
      found.set(origin.file, { ...unused, warning: true });
    }
  }

  const diagnostics = [...found.values()].map(({ warning, ...rest }) =>
    warning && !options.strict ? { ...rest, warning } : rest,
  );
  console.error(`Scanned ${counted(files.length, "file")}.`);
  console.log(reporters[options.format](diagnostics));
  return diagnostics.every((diagnostic) => "warning" in diagnostic) ? 0 : 1;
}
