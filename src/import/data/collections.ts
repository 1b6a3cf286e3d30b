import { UserError } from "../../diagnostics/user-error.ts";
import { counted, some } from "../../text/counted.ts";
import { codeColumn, noCodeColumn } from "../code-column.ts";
import type { FieldMap } from "../field-map.ts";
import { isTelling, shapeOf, speaksOfErrors } from "../shapes.ts";
import {
  type Cell,
  chooseTable,
  constantLabel,
  type FoundTable,
  type Item,
  mostly,
  type ReadContext,
  type Table,
  valuesOf,
} from "../table.ts";
import { childOf, type Tree } from "./tree.ts";

/** A list or a map in a data file that may hold codes, and the keys that lead to it. */
interface Collection extends Table {
  path: string[];
  /** What its siblings of the same kind have in common. */
  family: string;
  group: string | undefined;
}

const deepest = 10;
const mostNodes = 2_000_000;

/** A list of sentences becomes a Markdown list; an example's lines stay lines. A nested map gives its own keys. */
export function cellsOfPair([label, value]: [string, Tree], fields: FieldMap): Cell[] {
  const isExample = fields.of(label).includes("example");
  if (value.text !== undefined) return [[label, value.text]];
  const lines = value.list?.map(({ text }) => text);
  if (lines?.every((line) => line !== undefined)) {
    return [[label, lines.map((line) => (isExample || lines.length === 1 ? line : `- ${line}`)).join("\n")]];
  }
  const inner = value.pairs?.filter(([key, { text }]) => text !== undefined && fields.of(key).length);
  if (isExample || (!inner?.length && fields.of(label).length)) return [[label, value.source()]];
  return inner?.length
    ? inner.map(([key, { text = "" }]) => [key === "code" ? `${label} code` : key, text])
    : [[label, ""]];
}

/** Whether values explain, or only name. */
const areSentences = (values: string[]) =>
  mostly(values, (value) => (/\w[.!?]$/.test(value) && value.split(" ").length > 2) || value.split(" ").length > 7);

/** The values of a schema's `enum`, with the lists or maps that describe them. */
function enumItems(file: string, schema: Tree): Item[] {
  const values = childOf(schema, "enum")?.list ?? [];
  const extensions = (schema.pairs ?? []).flatMap(([key, value]) => {
    const kind = /^(?:x-)?(?:markdown)?enum-?(descriptions?|varnames|names)$/i.exec(key)?.[1];
    return kind ? [{ label: /^d/i.test(kind) ? "description" : constantLabel, value }] : [];
  });
  return values.flatMap(({ line, text }, place) => {
    const more = extensions.map(
      ({ label, value }): Cell => [label, (value.list?.[place] ?? childOf(value, text ?? ""))?.text ?? ""],
    );
    return text ? [{ at: { file, line }, cells: [["enum", text], ...more] }] : [];
  });
}

function tableOf(
  file: string,
  tree: Tree,
  path: string[],
  context: ReadContext,
  isSchema: boolean,
): Omit<Table, "names"> | undefined {
  const { fields, known, name } = context;
  const item = ({ line, pairs = [] }: Tree, place: number, ...first: Cell[]): Item => ({
    at: { file, line },
    number: place + 1,
    cells: [...pairs.flatMap((pair) => cellsOfPair(pair, fields)), ...first],
  });
  const where = [file, ...path].join(" ");
  const isWanted = name !== undefined && path.includes(name);
  const areCodes = (names: string[], isDescribed: boolean) =>
    isWanted ||
    mostly(names, (code) => known.has(code)) ||
    (mostly(names, shapeOf, 0.8) && (isDescribed || mostly(names, (code) => isTelling(shapeOf(code)))));

  if (childOf(tree, "enum")?.list) return { items: enumItems(file, tree), codeLabel: "enum" };
  if (isSchema) {
    const constants = (childOf(tree, "oneOf") ?? childOf(tree, "anyOf"))?.list?.filter((choice) =>
      childOf(choice, "const"),
    );
    return constants?.length
      ? { items: constants.map((choice, place) => item(choice, place)), codeLabel: "const" }
      : undefined;
  }
  if (tree.list?.some(({ pairs }) => pairs)) {
    const items = tree.list.map((member, place) => item(member, place)).filter(({ cells }) => cells.length);
    const codeLabel = codeColumn(items, context, where);
    return codeLabel ? { items, codeLabel } : undefined;
  }
  if (tree.list) {
    const items = tree.list.map((member, place) => item(member, place, ["key", member.text ?? ""]));
    return areCodes(valuesOf(items, "key"), speaksOfErrors(path.at(-1) ?? file))
      ? { items, codeLabel: "key" }
      : undefined;
  }

  const pairs = (tree.pairs ?? []).filter(([key]) => !/^[$_]/.test(key));
  const texts = pairs.flatMap(([, { text }]) => text ?? []);
  const label = areSentences(texts)
    ? "description"
    : mostly(texts, (text) => /^-?\w+$/.test(text) && /\d/.test(text))
      ? "value"
      : "title";
  const items = pairs.map(([key, value], place) =>
    item(value, place, ["key", key], ...(value.text ? [[label, value.text] as Cell] : [])),
  );
  const describes = ([, value]: [string, Tree]) =>
    value.pairs?.some(([key, { text }]) => text && fields.of(key).length);
  const isDescribed =
    mostly(pairs, describes, 0.7) ||
    (texts.length === pairs.length && speaksOfErrors(where) && !pairs.some(([key]) => fields.of(key).length));
  if (!mostly(pairs, (pair) => pair[1].text !== undefined || describes(pair))) return undefined;
  const codeLabel = codeColumn(items, context, where);
  if (codeLabel && codeLabel !== "key") return { items, codeLabel };
  return areCodes(valuesOf(items, "key"), isDescribed) ? { items, codeLabel: "key" } : undefined;
}

function collectionsOf(file: string, root: Tree, context: ReadContext, isSchema: boolean): Collection[] {
  const found: Collection[] = [];
  let visited = 0;
  function visit(tree: Tree, path: string[], group: string | undefined, family: string): void {
    // Aliases can make a small file a huge tree.
    if (tree.text !== undefined || path.length > deepest || ++visited > mostNodes) return;
    const table = tableOf(file, tree, path, context, isSchema);
    const names = path.map((_, from) => path.slice(from).join(".")).reverse();
    const isOwnName = (name: string) => !/^(code|error|type|items|schema|properties)$/.test(name);
    if (table?.items.length) {
      found.push({ ...table, path, group, family, names: [...names, ...path.filter(isOwnName).reverse()] });
      return;
    }
    const title = ["title", "name", "group", "category"].map((key) => childOf(tree, key)?.text).find(Boolean);
    for (const [key, child] of tree.pairs ?? [])
      visit(child, [...path, key], (path.length && title) || key, `${family}.`);
    for (const child of tree.list ?? []) visit(child, path, group, `${family}[]`);
  }
  visit(root, [], undefined, "");
  return found;
}

/** Lists of the same kind side by side are one table, in groups. */
function asOne(collections: Collection[]): Collection | undefined {
  const [first] = collections;
  if (!first || collections.some(({ family, codeLabel }) => family !== first.family || codeLabel !== first.codeLabel))
    return undefined;
  const items = collections.flatMap(({ items, group = "" }) =>
    items.map((item): Item => ({ ...item, cells: [...item.cells, ["group", group]] })),
  );
  return { ...first, items, names: [], path: collections.map(({ path }) => path.join(".")) };
}

/** The codes of a JSON or YAML file, wherever in it they are. In an API description or a schema, they are an enum. */
export function readTree(file: string, root: Tree, context: ReadContext): FoundTable {
  const isSchema = ["openapi", "swagger", "asyncapi", "$defs", "definitions", "properties"].some((key) =>
    childOf(root, key),
  );
  const all = collectionsOf(file, root, context, isSchema);
  if (!all.length) {
    if (root.list?.some(({ pairs }) => pairs))
      throw noCodeColumn(file, [...new Set(root.list.flatMap(({ pairs = [] }) => pairs.map(([key]) => key)))]);
    const fix = isSchema
      ? "It has no enum to take them from."
      : "Give a list of objects, or an object keyed by code; --name reads the one under that key.";
    throw new UserError(`${file} holds nothing that looks like error codes, so nothing was imported. ${fix}`, 1);
  }
  const aboutErrors = all.filter(({ path }) => path.some(speaksOfErrors));
  const likely = context.name === undefined && aboutErrors.length ? aboutErrors : all;
  if (isSchema && context.name === undefined && !aboutErrors.length) return refuseUnnamed(file, all);
  const together = context.name === undefined && !isSchema && likely.length > 1 ? asOne(likely) : undefined;
  const table = together ?? chooseTable(file, likely, context);
  const others = all
    .filter((other) => !(together ? likely : [table]).includes(other))
    .map(({ path }) => path.join("."));
  return {
    table,
    from: `${counted(table.items.length, "entry", "entries")}${table.path.length ? ` under ${together ? some([...new Set(table.path)]) : table.path.join(".")}` : ""}`,
    skipped: others.length ? [`Not read: ${some(others)}. --name reads one of them.`] : [],
  };
}

function refuseUnnamed(file: string, enums: Collection[]): never {
  const names = some(
    enums.map(({ path }) => path.join(".")),
    20,
  );
  throw new UserError(
    `${file} has no enum that is named as errors are. If one of these holds the codes, give it as --name: ${names}.`,
    1,
  );
}
