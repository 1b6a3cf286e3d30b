import type { Diagnostic, Origin } from "../diagnostics/diagnostic.ts";
import type { Page } from "./page.ts";
import type { CatalogFacts } from "./schemas/catalog.ts";
import type { Code } from "./schemas/code.ts";
import type { MigrationFacts, Outcome, Row } from "./schemas/migration.ts";
import type { Site } from "./schemas/site.ts";
import { slugOf } from "./slugs.ts";

/** Facts, with where they were stated. */
type Stated<T> = T & { origin: Origin };

export type Migration = Stated<MigrationFacts> & { id: string };

export interface Disposition {
  migration: Migration;
  row: Row;
}

interface Retirement extends Disposition {
  /** Today's codes for it: its targets, followed through any later retirement. */
  successors: string[];
}

/** A code that has a page: a registered one, or a retired one made from its migration row. */
export interface Entry extends Stated<Code> {
  /** The name of its files, and the last part of its URL. */
  slug: string;
  /** The first of its statuses. */
  httpStatus?: number | undefined;
  httpStatuses: number[];
  page: Page | undefined;
  retired: Retirement | undefined;
  /** For a reused code, the row that says what it used to mean. */
  formerly: Retirement | undefined;
  /** The rows that lead to this code. Its own row is among them if it kept its name. */
  absorbs: (Disposition & { outcome: Outcome })[];
}

/** A catalog's files as they were read, before anything is derived. */
export interface CatalogFiles extends Stated<CatalogFacts> {
  id: string;
  /** Each with the name of its file, less the ending. */
  codes: (Stated<Code> & { stem: string })[];
  migrations: Migration[];
  /** By path under the catalog's content folder, without ".md". */
  pages: Map<string, Page>;
  /** The slugs of the codes that some build has published. */
  published: string[];
  /** Names of files that could not be read. Rules stay quiet about them, so that one fault is one problem. */
  broken: Set<string>;
}

export interface Catalog extends CatalogFiles {
  /** Registered codes in order, then retired ones. */
  entries: Map<string, Entry>;
  /** Entries by their aliases. */
  aliased: Map<string, Entry>;
  /** The outcomes whose target was retired in its turn, each with the row that retired it. */
  retiredLater: Map<Outcome, Disposition>;
}

export interface Project {
  root: string;
  site: Site;
  catalogs: Catalog[];
  /** What went wrong in reading. The rules add the rest. */
  diagnostics: Diagnostic[];
}

export const registered = (catalog: Catalog) => [...catalog.entries.values()].filter((entry) => !entry.retired);

export const targetsOf = (row: Row) => [...new Set(row.outcomes.flatMap((outcome) => outcome.target ?? []))];

export const keepsName = (row: Row) => row.outcomes.some((outcome) => outcome.target === row.code);

export function guidesOf(catalog: Catalog): [string, Page][] {
  return [...catalog.pages].filter(([name]) => name.startsWith("guides/"));
}

/** The registered codes that stand in a retired code's place today. */
export const replacedBy = ({ retired }: Entry) => retired?.successors ?? [];

/** Whether a code's file could not be read. */
export const isBroken = (catalog: Catalog, code: string) => catalog.broken.has(slugOf(code));

/** A code's aliases and, for a hexadecimal code, its value as programs print it in decimal. */
export function otherNamesOf({ code, aliases }: Pick<Entry, "code" | "aliases">): string[] {
  const decimals = [code, ...aliases].flatMap((name) => {
    if (!/^0x[\da-f]{1,16}$/i.test(name)) return [];
    const value = BigInt(name.toLowerCase());
    return [value, BigInt.asIntN(name.length > 10 ? 64 : 32, value)].map(String);
  });
  return [...new Set([...aliases, ...decimals])];
}

export const factOf = ({ facts = {} }: Entry, id: string) => (Object.hasOwn(facts, id) ? facts[id] : undefined);

export const slugsEverUsed = ({ entries, published }: Catalog) => [
  ...[...entries.values()].map(({ slug }) => slug),
  ...published,
];
