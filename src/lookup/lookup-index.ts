import type { WireFacts } from "../catalog/envelope.ts";
import type { CatalogFacts } from "../catalog/schemas/catalog.ts";
import type { UrlStyle } from "../catalog/urls.ts";
import { UserError } from "../diagnostics/user-error.ts";
import { noteWords } from "../wording/note-words.ts";
import { type Language, translator } from "../wording/phrases.ts";

/** An old code that one outcome turned into this code, and the details that tell it apart. */
export interface Cause {
  code: string;
  title: string;
  version: string;
  details: Record<string, unknown>;
  optionalDetails?: Record<string, unknown> | undefined;
}

export interface IndexedCode extends WireFacts {
  /** The last part of its URL, where that is not the code. */
  slug?: string | undefined;
  /** Other names that programs print for it. * stands for a number. */
  aliases?: string[] | undefined;
  title: string;
  /** The start of its page's Suggestion, or of its explanation if it has none. */
  suggestion: string;
  deprecated?: boolean | undefined;
  retryable?: boolean | undefined;
  wrapper?: boolean | undefined;
  messages?: string[] | undefined;
  /** For a retired code: what replaces it. It may be empty. */
  replacedBy?: string[] | undefined;
  /** Something to say whenever the code is found. */
  note?: string | undefined;
  causes?: Cause[] | undefined;
}

export interface IndexedCatalog
  extends Pick<CatalogFacts, "name" | "aliases" | "pattern" | "vendor" | "envelope" | "lookup"> {
  id: string;
  ranges: { from: string; to: string; owner: string }[];
  codes: IndexedCode[];
  /** The routes of its other pages, under its own. */
  pages: string[];
  /** Postings by term, to find pages by their words. */
  terms: Record<string, number[]>;
  /** In an index made of several sites: where this catalog's site is. */
  urls?: UrlStyle;
}

export const lookupFormat = 1;

/** All that the lookup knows. It is plain JSON, so the browser and the CLI load the same thing. */
export interface LookupIndex {
  /** Raised when a reader of the last format could misread this one. */
  format: typeof lookupFormat;
  urls: UrlStyle;
  catalogs: IndexedCatalog[];
  /** In a translated site: its words for the lookup's notes. */
  language?: Language | undefined;
}

export const notesOf = ({ language }: LookupIndex) => translator(language)(noteWords);

export function assertFormat(index: unknown, name = "This lookup.json"): void {
  const { format } = Object(index);
  if (format === lookupFormat) return;
  throw new UserError(
    typeof format === "number" && format > lookupFormat
      ? `${name} has format ${format}, and this errdex reads format ${lookupFormat}. Upgrade errdex.`
      : `${name} has no format that errdex knows; it reads format ${lookupFormat}. Build the site again with this errdex.`,
  );
}

/** A code of the index. */
export interface Known {
  /** Its place among the codes of all catalogs. */
  id: number;
  catalog: IndexedCatalog;
  facts: IndexedCode;
  urls: UrlStyle;
  words: typeof noteWords;
}

export function allCodes(index: LookupIndex): Known[] {
  const words = notesOf(index);
  let id = 0;
  return index.catalogs.flatMap((catalog) =>
    catalog.codes.map((facts) => ({ id: id++, catalog, facts, urls: catalog.urls ?? index.urls, words })),
  );
}
