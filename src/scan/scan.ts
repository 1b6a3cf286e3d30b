import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { generatedHeader } from "../authoring/types-module.ts";
import { type Catalog, type Entry, type Project, registered } from "../catalog/model.ts";
import { type Diagnostic, type Location, problem } from "../diagnostics/diagnostic.ts";
import { UserError } from "../diagnostics/user-error.ts";
import { readDeclared } from "../import/declared.ts";
import { entryFor } from "../import/merge/merge.ts";
import { decoderFor } from "../text/decoder.ts";
import { limits } from "../text/limits.ts";
import { lineFinder } from "../text/line-finder.ts";
import { fits } from "../text/linear-regexp.ts";
import { escapeRegExp } from "../text/regexp.ts";
import { didYouMean } from "../text/spelling.ts";
import { withoutTicks } from "../text/ticks.ts";
import { fateText } from "../wording/fates.ts";
import { type CodeUse, useFinder } from "./find-uses.ts";
import { pathFrom, sourceFiles } from "./source-files.ts";

export interface SourceScanOptions {
  /** The folder that paths are from, both those given and those reported. Default: the current one. */
  cwd?: string;
  /** Globs of paths to leave out. */
  ignore?: string[];
  /** Names that are no codes. * stands for anything. */
  allow?: string[];
  /** Also report the registered codes that nothing uses. */
  unused?: boolean;
  /** Make failures of the warnings. */
  strict?: boolean;
}

export interface Scanned {
  diagnostics: Diagnostic[];
  /** How many files were read, and how many were passed over because they are not text. */
  files: number;
  binary: number;
}

const warning = (...args: Parameters<typeof problem>): Diagnostic => ({ ...problem(...args), warning: true });

function diagnose(use: CodeUse, at: Location): Diagnostic | undefined {
  const { catalog } = use;
  if ("unregistered" in use) {
    const name = use.unregistered;
    const fix = `${didYouMean(name, [...catalog.entries.keys()])}Use a registered code, or add it: errdex new ${name}. If it is no code, put errdex-ignore in a comment on its line.`;
    return problem(at, "unregistered", `${name} is not in the ${catalog.name} catalog.`, fix);
  }
  const { retired, code } = use.entry;
  return (
    retired &&
    warning(
      at,
      "retired",
      `${code} is retired.`,
      withoutTicks(`In ${retired.migration.to} it is ${fateText(catalog, retired.row)}.`),
    )
  );
}

/** The names that the declared files give the codes, and the lines of each file that only declare them. */
async function declarationsOf({ root, catalogs }: Project) {
  const constants = new Map<string, { catalog: Catalog; entry: Entry }>();
  const spans = new Map<string, [number, number][]>();
  for (const catalog of catalogs) {
    for (const { input, codes } of await readDeclared(root, catalog)) {
      if (codes instanceof UserError) throw codes;
      const file = resolve(root, input.file);
      spans.set(file, [...(spans.get(file) ?? []), ...(codes.spans ?? [[1, Infinity] as [number, number]])]);
      for (const row of codes.rows) {
        const entry = entryFor(catalog, row);
        if (entry && row.constant) constants.set(row.constant, { catalog, entry });
      }
    }
  }
  return { constants, spans };
}

const isIgnored = (lines: string[], line: number) =>
  /errdex-ignore(?!-)/.test(lines[line - 1] ?? "") || lines[line - 2]?.includes("errdex-ignore-next-line");

/** Checks the codes in source files against the registry. */
export async function scan(project: Project, paths: string[], options: SourceScanOptions = {}): Promise<Scanned> {
  const { cwd = ".", ignore = [], allow = [] } = options;
  const { constants, spans } = await declarationsOf(project);
  const usesIn = useFinder(project.catalogs, constants);
  const isAllowed = (name: string) => allow.some((glob) => fits(glob.split("*").map(escapeRegExp).join(".*"), name));
  const { files, deadLinks } = await sourceFiles(project, paths, resolve(cwd), ignore);
  const unread = (path: string, cause: string) =>
    warning(
      { file: pathFrom(cwd, path), line: 1 },
      "unread",
      `This was not scanned: ${cause}.`,
      "If it is no source, leave it out with --ignore.",
    );

  const found = new Map(deadLinks.map((path) => [path, unread(path, "it is a link that leads nowhere")]));
  const used = new Set<Entry>();
  const counts = { files: 0, binary: 0 };
  for (const path of files) {
    if (statSync(path).size > limits.scanBytes) {
      found.set(path, unread(path, `it is over ${limits.scanBytes / 1e6} MB`));
      continue;
    }
    const bytes = readFileSync(path);
    const text = decoderFor(bytes).decode(bytes).replace(/\r\n?/g, "\n");
    counts[text.includes("\0") ? "binary" : "files"]++;
    if (text.includes("\0") || text.slice(0, 500).includes(generatedHeader)) continue;

    const [file, lineOf, lines] = [
      pathFrom(cwd, path),
      lineFinder(text),
      text.includes("errdex-ignore") ? text.split("\n") : [],
    ];
    const isDeclaring = new Uint8Array(lineOf(text.length) + 1);
    for (const [from, to] of spans.get(path) ?? []) isDeclaring.fill(1, from, to + 1);
    for (const use of usesIn(text)) {
      const line = lineOf(use.at);
      if (isDeclaring[line]) continue;
      if ("entry" in use) used.add(use.entry);
      const name = "entry" in use ? use.entry.code : use.unregistered;
      const diagnostic = isIgnored(lines, line) || isAllowed(name) ? undefined : diagnose(use, { file, line });
      if (diagnostic) found.set(`${file}:${line} ${name}`, diagnostic);
    }
  }
  if (!counts.files)
    throw new UserError(
      `There is no text file to scan in ${paths.join(", ")}. Check the path, and what .gitignore and --ignore leave out.`,
    );

  const unused = (options.unused ? project.catalogs.flatMap(registered) : [])
    .filter((entry) => !used.has(entry) && !isAllowed(entry.code))
    .map(({ code, origin }) =>
      warning(
        { file: pathFrom(cwd, resolve(project.root, origin.file)), line: 1 },
        "unused",
        `Nothing scanned uses ${code}.`,
        "Retire it if it is no longer raised.",
      ),
    );
  const diagnostics = [...found.values(), ...unused];
  return {
    ...counts,
    diagnostics: options.strict ? diagnostics.map(({ warning: _, ...failure }) => failure) : diagnostics,
  };
}
