import type { Location } from "../diagnostics/diagnostic.ts";
import { UserError } from "../diagnostics/user-error.ts";
import { some } from "../text/counted.ts";
import type { FieldMap } from "./field-map.ts";

/** A value, with the column name, heading, label or key that it stood under. */
export type Cell = [label: string, text: string];

/** What a file says of one code, in the file's own terms. */
export interface Item {
  at: Location;
  /** Its row, as a spreadsheet counts. */
  number?: number;
  cells: Cell[];
}

/** What every reader gives: a set of items, one of whose cells is the code. */
export interface Table {
  /** What `--name` calls it. */
  names: string[];
  items: Item[];
  codeLabel: string;
}

export interface FoundTable {
  table: Table;
  /** Where in the file the codes were, such as "22 headings". */
  from: string;
  /** What was left out, each in a sentence. */
  skipped: string[];
  /** Members of a declaration whose code could not be told. */
  unread?: Item[];
  /** The runs of lines that declare the codes, and so are no use of them. */
  spans?: [number, number][];
}

/** What a reader may know besides the file. */
export interface ReadContext {
  fields: FieldMap;
  name: string | undefined;
  /** The catalog's codes and aliases, less any prefix that the import adds. */
  known: ReadonlySet<string>;
  aliases: Pick<ReadonlySet<string>, "has">;
}

export const cellOf = ({ cells }: Item, label: string) => cells.find((cell) => cell[0] === label)?.[1].trim() ?? "";

export const labelsOf = (items: Item[]) => [...new Set(items.flatMap(({ cells }) => cells.map(([label]) => label)))];

export const valuesOf = (items: Item[], label: string) => items.map((item) => cellOf(item, label)).filter(Boolean);

/** Whether more than `share` of the values pass. */
export const mostly = <T>(values: T[], test: (value: T) => unknown, share = 0.5) =>
  values.filter(test).length > values.length * share;

const knownIn = ({ items, codeLabel }: Table, known: ReadonlySet<string>) =>
  valuesOf(items, codeLabel).filter((code) => known.has(code)).length;

/** The table that was named, or the only one, or the one that holds the most of the catalog's codes. */
export function chooseTable<T extends Table>(file: string, tables: T[], { name, known }: ReadContext): T {
  const named = name === undefined ? tables : tables.filter(({ names }) => names.includes(name));
  const [best, next] = named.map((table) => ({ table, held: knownIn(table, known) })).sort((a, b) => b.held - a.held);
  if (best && (!next || best.held > next.held)) return best.table;
  const choices = (named.length ? named : tables).slice(0, 30).map(({ names, items, codeLabel }) => {
    const name = names.find((own) => tables.filter((other) => other.names.includes(own)).length === 1) ?? names[0];
    return `  --name ${name}  (line ${items[0]?.at.line}: ${some(valuesOf(items, codeLabel), 3)})`;
  });
  const cause = named.length ? "has several sets of names that could be the codes" : `declares no codes as "${name}"`;
  throw new UserError(`${file} ${cause}. Choose one:\n${choices.join("\n")}`, 1);
}

/** The label of the name that source code gives a code. */
export const constantLabel = "constant";

/** The label of a group that was taken from the heading above. */
export const headingLabel = "section";
