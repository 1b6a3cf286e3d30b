import { isPlain } from "../catalog/code-shapes.ts";
import type { WireFacts } from "../catalog/envelope.ts";
import type { CatalogFacts } from "../catalog/schemas/catalog.ts";
import type { UrlStyle } from "../catalog/urls.ts";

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
  /** Empty if its page has none. */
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
}

export const lookupFormat = 1;

/** All that the lookup knows. It is plain JSON, so the browser and the CLI load the same thing. */
export interface LookupIndex {
  /** Raised when a reader of the last format could misread this one. */
  format: typeof lookupFormat;
  urls: UrlStyle;
  catalogs: IndexedCatalog[];
}

export interface Known {
  catalog: IndexedCatalog;
  facts: IndexedCode;
}

/** A code that other software uses too, so that only its exact spelling says anything. */
export const isCommon = ({ catalog, facts }: Known) =>
  isPlain(facts.code) || catalog.lookup.commonWords.includes(facts.code);

export const allCodes = (index: LookupIndex): Known[] =>
  index.catalogs.flatMap((catalog) => catalog.codes.map((facts) => ({ catalog, facts })));
