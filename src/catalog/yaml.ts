import { type Document, isCollection, isMap, isNode, isScalar, Lexer, parseDocument, visit } from "yaml";
import { z } from "zod";
import { type Diagnostic, type Location, problem } from "./diagnostic.ts";
import { limits } from "./limits.ts";
import { lineAt, type Source } from "./source.ts";
import { didYouMean } from "./spelling.ts";

type Path = readonly PropertyKey[];

const parse = (text: string) => parseDocument(text, { prettyErrors: false, logLevel: "silent" });

// Only files with problems need positions, so their documents are parsed again on demand.
const documents = new WeakMap<Source, Document>();

/** The line of the value at `path`, or of the nearest thing that encloses it. */
export function locate(source: Source, ...path: Path): Location {
  const document = documents.get(source) ?? parse(source.text);
  documents.set(source, document);
  let node: unknown = document.contents;
  let offset = 0;
  for (const key of path) {
    if (!isCollection(node)) break;
    const pair = isMap(node) ? node.items.find((item) => String(item.key) === String(key)) : undefined;
    node = node.get(key, true);
    const start = pair?.key ?? node;
    if (isNode(start)) offset = start.range?.[0] ?? offset;
  }
  return { file: source.file, line: lineAt(source.text, offset) };
}

/** Whether collections nest past the limit, told from the tokens so that the parser never recurses that far. */
function tooDeep(text: string): boolean {
  if (text.length < 2000) return false;
  let flow = 0;
  let block = 0;
  for (const token of new Lexer().lex(text)) {
    if (token === "[" || token === "{") flow++;
    else if (token === "]" || token === "}") flow--;
    else if (token === "-" || token === "?") block++;
    else if (token === "\n") block = 0;
    if (flow + block > limits.yamlDepth) return true;
  }
  return false;
}

function depthOf(value: unknown, depth = 0): number {
  if (typeof value !== "object" || value === null || depth > limits.yamlDepth) return depth;
  let deepest = depth;
  for (const child of Object.values(value)) {
    deepest = Math.max(deepest, depthOf(child, depth + 1));
    if (deepest > limits.yamlDepth) break;
  }
  return deepest;
}

interface JsonSchema {
  properties?: Record<string, JsonSchema>;
  items?: JsonSchema;
  additionalProperties?: JsonSchema;
}

function keysAt(schema: z.ZodType, path: Path): string[] {
  let node = z.toJSONSchema(schema, { io: "input" }) as JsonSchema | undefined;
  for (const key of path) node = node?.properties?.[String(key)] ?? node?.items ?? node?.additionalProperties;
  return Object.keys(node?.properties ?? {});
}

const typeNames: Record<string, string> = {
  string: "text",
  boolean: "true or false",
  array: "a list",
  object: "a set of keys and values",
  record: "a set of keys and values",
  number: "a number",
  int: "a whole number",
};

function explain(issue: z.core.$ZodIssue, source: Source, schema: z.ZodType): Diagnostic[] {
  const name = issue.path.join(".") || "The file";
  if (issue.code === "unrecognized_keys") {
    const known = keysAt(schema, issue.path);
    return issue.keys.map((key) =>
      problem(
        locate(source, ...issue.path, key),
        "unknown-key",
        `Unknown key "${key}".`,
        `${didYouMean(key, known)}The keys here are ${known.join(", ")}.`,
      ),
    );
  }
  const at = locate(source, ...issue.path);
  const found = JSON.stringify(issue.input)?.slice(0, 80);
  if (found === undefined) return [problem(at, "invalid-value", `${name} is missing.`, `Add ${name}.`)];
  if (issue.code === "invalid_type") {
    const expected = typeNames[issue.expected] ?? issue.expected;
    const fix = `Change it to ${expected}${issue.expected === "string" ? ", in quotes if need be" : ""}.`;
    return [problem(at, "invalid-value", `${name} must be ${expected}, not ${found}.`, fix)];
  }
  const reason = /^[a-z]/.test(issue.message) ? `which ${issue.message}` : `(${issue.message})`;
  return [problem(at, "invalid-value", `${name} is ${found}, ${reason}.`, `Correct ${name}.`)];
}

/** YAML reads 01008 as 1008 and 2.10 as 2.1. Where text is wanted, take what was typed. */
function keepAsTyped(document: Document, issues: z.core.$ZodIssue[]): void {
  for (const issue of issues) {
    const node = document.getIn(issue.path, true);
    const wantsText = issue.code === "invalid_type" && issue.expected === "string";
    if (wantsText && isScalar(node) && typeof node.value === "number") node.value = node.source;
  }
}

/** A key with nothing after it is a key left out. */
function dropEmptyKeys(document: Document): void {
  visit(document, {
    Pair: (_, { value }) => (isScalar(value) && value.value === null && !value.source ? visit.REMOVE : undefined),
  });
}

export function readYaml<T>(source: Source, schema: z.ZodType<T>, diagnostics: Diagnostic[]): T | undefined {
  const refuse = (rule: string, message: string, fix: string, offset = 0) =>
    void diagnostics.push(problem({ file: source.file, line: lineAt(source.text, offset) }, rule, message, fix));
  const refuseDepth = () => refuse("limit", `The YAML nests more than ${limits.yamlDepth} levels deep.`, "Flatten it.");
  if (tooDeep(source.text)) return refuseDepth();

  const document = parse(source.text);
  const [error] = document.errors;
  if (error) {
    const fix = 'Indent with spaces, and put quotes around text that holds ": " or starts with a symbol.';
    return refuse("invalid-yaml", `Invalid YAML: ${error.message}.`, fix, error.pos[0]);
  }
  dropEmptyKeys(document);
  const read = () => document.toJS({ maxAliasCount: limits.yamlAliases }) ?? {};
  let data: unknown;
  try {
    data = read();
  } catch (cause) {
    const fix = `Quote text that starts with "*", and use at most ${limits.yamlAliases} aliases.`;
    return refuse("invalid-yaml", `Invalid YAML: ${(cause as Error).message}.`, fix);
  }
  if (depthOf(data) > limits.yamlDepth) return refuseDepth();

  const first = schema.safeParse(data);
  if (first.success) return first.data;
  keepAsTyped(document, first.error.issues);
  const result = schema.safeParse(read(), { reportInput: true });
  for (const issue of result.error?.issues ?? []) diagnostics.push(...explain(issue, source, schema));
  return result.data;
}
