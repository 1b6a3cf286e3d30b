import { type Entry, factOf } from "../../catalog/model.ts";
import { isAuthorsNote } from "../../catalog/placeholders.ts";
import type { Gap } from "../../catalog/schemas/code.ts";
import { codeName } from "../../catalog/schemas/fields.ts";
import { yamlText } from "../../store/file-text.ts";
import { limits } from "../../text/limits.ts";
import { oneLine } from "../../text/lines.ts";
import { withoutTicks } from "../../text/ticks.ts";
import { capitalised, nameWords } from "../../text/words.ts";
import { fragmentOf, plainText, valuedName } from "../cell-values.ts";
import type { CodeRow } from "../code-rows.ts";
import type { InputKind } from "../read-codes.ts";
import { shapeOf } from "../shapes.ts";

const longestTitle = 100;

function shortened(text: string): string {
  const sentence = withoutTicks(text)
    .replace(/(?<=\w\w[.!?]) [A-Z].*|[;:] .*| \(.*/, "")
    .replace(/\.$/, "");
  return sentence.length > longestTitle ? `${sentence.slice(0, longestTitle).replace(/\s+\S*$/, "")}…` : sentence;
}

const capitals =
  /^(api|url|uri|http2?|https|id|io|ip|json|xml|sql|tls|ssl|dns|tcp|jwt|cpu|ipc|esm|2fa|mfa|utf8|uuid|rpc)$/;

/** "ERR_INVALID_URL" is "Invalid URL". A name with no words in it, such as E100, gives none. */
function titleFromName(name: string): string | undefined {
  const shape = shapeOf(name);
  if (shape === "numbered" || shape === "number" || shape === "hex" || /^E[A-Z\d]+$/.test(name)) return undefined;
  const words = nameWords(valuedName(name) ?? name).map((word) => (capitals.test(word) ? word.toUpperCase() : word));
  return (
    capitalised(words.join(" ").replace(/^(\w+ (?=err ))?((err|error|errcode|code|er|e) (\d+ )?)+(?=\S)/, "")) ||
    undefined
  );
}

/** A title for a row that has none: its message, its name, or the start of its explanation. */
function madeTitle(
  { code, constant = "", aliases: [alias = ""], messages: [message], why }: CodeRow,
  messageIsProse: boolean,
): string {
  const printed = message && oneLine(messageIsProse ? plainText(message) : message);
  const named = titleFromName(constant) ?? titleFromName(code) ?? titleFromName(alias);
  const isPlain = printed && printed.length <= longestTitle && !/[{%]/.test(printed);
  return (
    (isPlain ? printed : (named ?? printed?.slice(0, limits.textLength))) ||
    shortened(plainText(why.replace(/^```[\s\S]*?```\s*|^(?:[-*]|#+) |\n\n[\s\S]*/g, ""))) ||
    code
  );
}

const union = (own: string[], more: (string | undefined)[]) => [
  ...new Set([...own, ...more.filter((item) => item !== undefined)]),
];

export interface Naming {
  groupId(name: string): string;
  factId(label: string): string;
  /** Whether a name is free to be an alias of this code. */
  claims(alias: string, code: string): boolean;
}

/** What a code's file should say, given a row. What the row does not speak of stays as it is. */
export function factsOf(row: CodeRow, entry: Entry | undefined, kind: InputKind, naming: Naming) {
  const { code, title, group, httpStatuses, retryable, retryNote, since, deprecated } = row;
  const hasTitle = entry && !isAuthorsNote(entry.title);
  // A title or a group in source code is a by-product, and gives way to one that someone chose.
  const yields = kind === "source";
  const aliases = [...row.aliases, valuedName(code)].filter(
    (alias) => alias && codeName.safeParse(alias).success && naming.claims(alias, entry?.code ?? code),
  );
  const isSameStatus =
    entry && httpStatuses && String(httpStatuses.toSorted()) === String(entry.httpStatuses.toSorted());
  return {
    code: entry?.code ?? code,
    title: hasTitle && (yields || !title) ? entry.title : (title ?? madeTitle(row, kind === "docs")),
    aliases: union(entry?.aliases ?? [], aliases),
    group: group && !(yields && entry?.group) ? naming.groupId(group) : entry?.group,
    httpStatus: isSameStatus || !httpStatuses ? undefined : httpStatuses.length > 1 ? httpStatuses : httpStatuses[0],
    retryable,
    retryNote: entry?.retryNote ?? retryNote?.slice(0, limits.textLength),
    since,
    deprecated: entry?.deprecated
      ? undefined
      : deprecated && (deprecated.note ? { note: deprecated.note.slice(0, limits.textLength) } : true),
    facts: Object.fromEntries([...row.facts].map(([label, value]) => [naming.factId(label), value])),
    messages: union(entry?.messages ?? [], row.messages.map(fragmentOf)),
  };
}

export type CodeFacts = ReturnType<typeof factsOf> & { gaps: Gap[] };

export interface FactChange {
  path: string[];
  from: unknown;
  to: unknown;
}

const isEmpty = (value: unknown) =>
  value === undefined || (typeof value === "object" && !Object.keys(value ?? {}).length);

/** What must change in a code's file. The check asks this too, of what a declared file says. */
export function factChanges(
  entry: Entry,
  { facts, ...own }: ReturnType<typeof factsOf> & { gaps?: Gap[] },
): FactChange[] {
  const present = { ...entry, httpStatus: entry.httpStatuses.length > 1 ? entry.httpStatuses : entry.httpStatus };
  const changes = [
    ...Object.entries(own).map(([key, to]) => ({ path: [key], from: present[key as keyof Entry], to })),
    ...Object.entries(facts).map(([id, to]) => ({ path: ["facts", id], from: factOf(entry, id), to })),
  ];
  return changes
    .filter(({ from, to }) => to !== undefined && JSON.stringify(from) !== JSON.stringify(to))
    .map((change) => (isEmpty(change.to) ? { ...change, to: undefined } : change));
}

export function newFactsText(facts: CodeFacts): string {
  const { gaps, ...stated } = Object.fromEntries(Object.entries(facts).filter(([, value]) => !isEmpty(value)));
  return yamlText(stated) + (gaps ? `gaps: [${facts.gaps.join(", ")}]\n` : "");
}
