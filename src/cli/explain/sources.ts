import { UserError } from "../../diagnostics/user-error.ts";
import { type Answer, createLookup } from "../../lookup/lookup.ts";
import { type Known, type LookupIndex, lookupFormat } from "../../lookup/lookup-index.ts";
import { toRelated } from "../../lookup/match.ts";
import { printable } from "../../text/printable.ts";
import { type RootOption, rootOrBundled } from "../root.ts";
import { projectSource } from "./project-source.ts";

export type SourceOptions = RootOption & { from?: string[] };

type Form = "markdown" | "terminal";

/** Where codes and their pages come from: a project, or a built site. */
export interface CodeSource {
  index: LookupIndex;
  /** Whether asking for a page tells someone else which code it is. */
  isRemote: boolean;
  page(known: Known, form: Form): Promise<string>;
}

export function siteSources({ from = [] }: SourceOptions): Promise<CodeSource[]> {
  return Promise.all([...new Set(from)].map(async (site) => (await import("./site-source.ts")).siteSource(site)));
}

/** With --from, a project is used too only if --root names it. */
export const projectRoots = (options: SourceOptions) =>
  options.from && options.root === undefined ? [] : [rootOrBundled(options).root];

/** One lookup over the codes of these projects and sites, and their pages. */
export async function openCodes(roots: string[], sites: CodeSource[]) {
  const sources = [...(await Promise.all(roots.map(projectSource))), ...sites];
  const owners = new Map(
    sources.flatMap((source) =>
      source.index.catalogs.map((own) => [{ ...own, urls: source.index.urls }, source] as const),
    ),
  );
  const urls = { origin: "", prefix: "/", suffix: "/", home: "/" };
  const lookup = createLookup({ format: lookupFormat, urls, catalogs: [...owners.keys()] });
  const sourceOf = (known: Known) => [...owners].find(([catalog]) => catalog === known.catalog)?.[1];
  const page = async (known: Known, form: Form) => (await sourceOf(known)?.page(known, form)) ?? "";

  /** The page of an answer's one code. What a log holds steers no request, so only a typed code's is fetched. */
  async function pageOfAnswer({ matches: [match, ...others] }: Answer, form: Form): Promise<string> {
    if (!match || others.length || match.certainty === "guess") return "";
    const known = lookup.names.alike(match.code).find(({ known }) => toRelated(known).url === match.url)?.known;
    if (!known || (match.excerpt && sourceOf(known)?.isRemote)) return "";
    return page(known, form).catch((error) => {
      if (!(error instanceof UserError)) throw error;
      console.error(printable(error.message));
      return "";
    });
  }

  return { lookup, page, pageOfAnswer };
}
