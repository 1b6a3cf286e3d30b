import { type Document, isCollection, isMap, isNode, isScalar, Lexer, LineCounter, parseDocument, visit } from "yaml";
import type { z } from "zod";
import { type Diagnostic, type Location, type Origin, problem } from "../diagnostics/diagnostic.ts";
import { limits } from "../text/limits.ts";
import type { TextFile } from "./read-text.ts";
import { explainIssue } from "./schema-issues.ts";

type Path = readonly PropertyKey[];

function parse(text: string) {
  const lineCounter = new LineCounter();
  // The library's own test for a repeated key takes time in the square of their number.
  const document = parseDocument(text, { lineCounter, prettyErrors: false, logLevel: "silent", uniqueKeys: false });
  return { document, lineAt: (offset: number) => lineCounter.linePos(offset).line };
}

/** Only files with problems need positions, so the text is parsed again when one is first asked for. */
export function yamlOrigin({ file, text }: TextFile): Origin {
  let parsed: ReturnType<typeof parse> | undefined;
  function locate(...path: Path): Location {
    parsed ??= parse(text);
    let node: unknown = parsed.document.contents;
    let offset = 0;
    for (const key of path) {
      if (!isCollection(node)) break;
      const pair = isMap(node) ? node.items.find((item) => String(item.key) === String(key)) : undefined;
      node = node.get(key, true);
      const start = pair?.key ?? node;
      if (isNode(start)) offset = start.range?.[0] ?? offset;
    }
    return { file, line: parsed.lineAt(offset) };
  }
  return { file, locate };
}

/** Told from the tokens, because the parser would take hundreds of megabytes over a file of brackets. */
function tooManyBrackets(text: string): boolean {
  let open = 0;
  for (const token of text.length > 10_000 ? new Lexer().lex(text) : []) {
    open += Number(token === "[" || token === "{") - Number(token === "]" || token === "}");
    if (open > limits.yamlDepth) return true;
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

/** YAML reads 01008 as 1008 and 2.10 as 2.1. Where text is wanted, take what was typed. */
function keepAsTyped(document: Document, issues: z.core.$ZodIssue[]): void {
  for (const issue of issues) {
    const node = document.getIn(issue.path, true);
    const wantsText = issue.code === "invalid_type" && issue.expected === "string";
    if (wantsText && isScalar(node) && /number|boolean/.test(typeof node.value)) node.value = node.source;
  }
}

/** Drops each key with nothing after it, as if it were left out, and gives the place of a key that is repeated. */
function tidyKeys(document: Document): number | undefined {
  let repeated: number | undefined;
  visit(document, {
    Map(_, map) {
      const seen = new Set<string>();
      for (const { key } of map.items) {
        if (isScalar(key) && seen.has(String(key))) repeated ??= key.range?.[0];
        if (isScalar(key)) seen.add(String(key));
      }
      map.items = map.items.filter(({ value }) => !(isScalar(value) && value.value === null && !value.source));
    },
  });
  return repeated;
}

export function readYaml<T>(source: TextFile, schema: z.ZodType<T>, diagnostics: Diagnostic[]): T | undefined {
  const unparsed = tooManyBrackets(source.text);
  const { document, lineAt } = parse(unparsed ? "" : source.text);
  const refuse = (rule: string, message: string, fix: string, offset = 0) =>
    void diagnostics.push(problem({ file: source.file, line: lineAt(offset) }, rule, message, fix));
  const refuseDepth = () => refuse("limit", `The YAML nests more than ${limits.yamlDepth} levels deep.`, "Flatten it.");

  const [error] = document.errors;
  if (unparsed || error?.code === "RESOURCE_EXHAUSTION") return refuseDepth();
  if (error) {
    const fix = 'Indent with spaces, and put quotes around text that holds ": " or starts with a symbol.';
    return refuse("invalid-yaml", `Invalid YAML: ${error.message}.`, fix, error.pos[0]);
  }
  const repeated = tidyKeys(document);
  if (repeated) return refuse("invalid-yaml", "Invalid YAML: this key is there twice.", "Keep one.", repeated);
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
  const { locate } = yamlOrigin(source);
  for (const issue of result.error?.issues ?? []) diagnostics.push(...explainIssue(issue, schema, locate));
  return result.data;
}
