import { stripVTControlCharacters } from "node:util";
import { type Diagnostic, problem } from "../../catalog/diagnostic.ts";
import { limits } from "../../catalog/limits.ts";
import { fence, isTag, parseMarkdown } from "../../catalog/markdown.ts";
import type { Catalog } from "../../catalog/model.ts";
import { fits } from "../../catalog/pattern.ts";
import { isReservedCode } from "../../catalog/routes.ts";
import { codeName, oneLine } from "../../catalog/schemas/fields.ts";
import { pageText } from "../drafts.ts";
import type { Row } from "./table.ts";

const truths = /^(true|yes|y|1|x|✓|retryable|retriable|on)$/i;
const falsehoods = /^(false|no|n|0|not retryable|non-?retr[yi]able|off)$/i;
const blank = /^(|-|–|—|n\/?a|null|none|unknown)$/i;

/** Gives each row the catalog's id for its group, or the table's first spelling of it: "Data" and "DATA" are one. */
export function withGroupIds(rows: Row[], catalog: Catalog | undefined): Row[] {
  const key = (name: string) => oneLine(name).normalize("NFKC").toLowerCase().replace(/\.$/, "");
  const ids = new Map(
    catalog?.groups.flatMap(({ id, title }) => [
      [key(title), id],
      [key(id), id],
    ]),
  );
  return rows.map((row) => {
    if (!ids.has(key(row.group))) ids.set(key(row.group), oneLine(row.group));
    return { ...row, group: ids.get(key(row.group)) ?? "" };
  });
}

export function factsOf({ code, title, group, status, retry }: Row) {
  return {
    code,
    title: oneLine(stripVTControlCharacters(title)) || "TODO",
    group: group || undefined,
    httpStatus: blank.test(status) ? undefined : Number.parseInt(status, 10),
    retryable: blank.test(retry) ? undefined : truths.test(retry),
  };
}

/**
 * A cell's Markdown, made to stay inside its section and to lose nothing: its headings go below the page's own,
 * an open fence is closed, and raw HTML is escaped, which keeps comments and the Markdown after a tag.
 */
function contained(markdown: string): string {
  const edits: [at: number, length: number, text: string][] = [];
  const escaped = escapeHtmlIn(markdown);
  for (const node of parseMarkdown(escaped).children) {
    const [start = 0, end = 0] = [node.position?.start.offset, node.position?.end.offset];
    if (!isTag(node, /^h[12]$/)) continue;
    edits.push([
      start,
      end - start,
      `### ${escaped
        .slice(start, end)
        .replace(/^\s*#+\s*|\n[\s=-]+$/g, "")
        .replaceAll("\n", " ")}`,
    ]);
  }
  const text = edits.reduceRight(
    (all, [at, length, edit]) => all.slice(0, at) + edit + all.slice(at + length),
    escaped,
  );
  const staysOpen = (candidate: string) =>
    !parseMarkdown(`${candidate}\n\n## end`).children.some((node) => isTag(node, /^h2$/));
  const closed = [text, ...(text.match(/`{3,}|~{3,}/g) ?? []).map((ticks) => `${text}\n${ticks}`)].find(
    (candidate) => !staysOpen(candidate),
  );
  return closed ?? fence("text", markdown);
}

/** Escapes each "<" that opens raw HTML. Code spans, fences and autolinks are left as they are. */
function escapeHtmlIn(markdown: string): string {
  return markdown.replace(
    /(`+|~{3,})[\s\S]*?\1|\\.|^(?: {4}|\t).*|<(?:https?|mailto):[^\s<>]+>|(<)(?=[a-z/!?])/gim,
    (match, _, tag) => (tag ? "\\<" : match),
  );
}

export function pageOf({ why, suggestion, example }: Row): string {
  const fenced = /^ {0,3}(```|~~~)/m.test(example);
  return pageText([
    contained(why),
    contained(suggestion),
    fenced ? contained(example) : example && fence("text", example),
  ]);
}

function* rowFaults(row: Row, first: Row | undefined, catalog: Catalog | undefined, existing: Map<string, string>) {
  const { code, status, retry } = row;
  const unsafe = codeName.safeParse(code).error?.issues[0];
  const twin = existing.get(code.toLowerCase());
  if (!code) yield ["has no code", "Give it one, or delete the row."];
  else if (unsafe || isReservedCode(code)) {
    yield [
      `has the code "${code.slice(0, 130)}", which ${unsafe?.code === "too_big" ? "is too long" : (unsafe?.message ?? "the site uses as a route")}`,
      "Rename it.",
    ];
  } else if (first)
    yield [
      `has the code ${code}, which row ${first.number} has too${first.code === code ? "" : ` (as ${first.code})`}`,
      "Keep one of them.",
    ];
  else if (twin && twin !== code)
    yield [`has the code ${code}, which differs only by case from the catalog's ${twin}`, "Spell it the same."];
  else if (catalog && !fits(catalog.pattern, code)) {
    yield [
      `has the code ${code}, which does not fit the pattern ${catalog.pattern}`,
      `Correct it, or widen the pattern in ${catalog.yaml.file}.`,
    ];
  }
  if (!blank.test(status) && !/^[1-5]\d\d(\.0+| \D*)?$/.test(status))
    yield [`has the status "${status}"`, "Give one HTTP status, such as 404, or skip the column with --map status="];
  if (![blank, truths, falsehoods].some((words) => words.test(retry)))
    yield [`has "${retry}" for retry`, "Write yes or no, or leave it empty."];
  if (row.title.length > 2000 || row.group.length > 2000)
    yield ["has a title or group of over 2,000 characters", "Shorten it."];
  if (Buffer.byteLength(row.why + row.suggestion + row.example) > limits.fileBytes * 0.9)
    yield ["has more text than a page may", "Shorten it."];
}

/** Everything that stops a table from being imported. */
export function checkRows(file: string, rows: Row[], catalog: Catalog | undefined): Diagnostic[] {
  const seen = new Map<string, Row>();
  const existing = new Map([...(catalog?.entries.keys() ?? [])].map((code) => [code.toLowerCase(), code]));
  return rows.flatMap((row) => {
    const first = seen.get(row.code.toLowerCase());
    if (!first) seen.set(row.code.toLowerCase(), row);
    return [...rowFaults(row, first, catalog, existing)].map(([fault, fix = ""]) =>
      problem({ file, line: row.number }, "import", `Row ${row.number} ${fault}.`, fix),
    );
  });
}
