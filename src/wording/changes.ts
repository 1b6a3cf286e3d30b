import { counted } from "../text/counted.ts";
import { anyOf } from "./fates.ts";

/* What `errdex diff` says, as registry text. */

interface Described {
  kind: keyof typeof wholeCode | "changed";
  field: string | null;
  from: unknown;
  to: unknown;
  title: string;
  breaking: boolean;
  accepted?: string;
}

export const changeSections = {
  breaking: "Breaking",
  accepted: "Breaking, and accepted",
  added: "Added",
  deprecated: "Deprecated",
  retired: "Retired",
  changed: "Changed",
  reworded: "Reworded",
};

const isWording = (field: string | null) =>
  /^(title|summary|page|retryNote|deprecated\.note|details\..*\.description)$/.test(field ?? "");

export function sectionOfChange({ kind, field, breaking, accepted }: Described): keyof typeof changeSections {
  if (accepted) return "accepted";
  if (breaking || kind === "removed" || kind === "reused") return "breaking";
  return isWording(field) ? "reworded" : kind;
}

export const ticked = (text: unknown) => `\`${String(text).replaceAll("`", "'")}\``;

const valueText = (value: unknown) =>
  value === null ? "none" : ticked(typeof value === "string" ? value : [value].flat().join(", "));

const wholeCode = {
  added: ({ title }: Described): string => title,
  removed: ({ title }: Described): string => `Removed, with no migration row: ${title}`,
  reused: ({ from, title }: Described): string => `Reused: it meant "${from}", and now means "${title}"`,
  deprecated: ({ title, to }: Described): string => `${title}${to ? `; use ${ticked(to)}` : ""}`,
  retired: ({ title, to }: Described): string =>
    `${title}; ${Array.isArray(to) && to.length ? `now ${anyOf(to.map(ticked))}` : "no code takes its place"}`,
};

function factText({ field, from, to }: Described): string {
  if (field === "page") return "Its page was edited";
  const show = (value: unknown) => (isWording(field) && value !== null ? `"${value}"` : valueText(value));
  return `${ticked(field)}: ${show(from)} → ${show(to)}`;
}

export function changeText(change: Described): string {
  const text = change.kind === "changed" ? factText(change) : wholeCode[change.kind](change);
  return change.accepted ? `${text} (${change.accepted})` : text;
}

export function verdict(base: string, changes: Described[]): string {
  if (!changes.length) return `No code has changed since ${ticked(base)}.`;
  const breaking = changes.filter((change) => change.breaking).length;
  const accepted = changes.filter((change) => change.accepted).length;
  const counts = [(breaking || !accepted) && `${breaking || "none"} breaking`, accepted && `${accepted} accepted`];
  return `${counted(changes.length, "change")} since ${ticked(base)}: ${counts.filter(Boolean).join(", ")}.`;
}

/** What to do about breaking changes, if there are any. */
export function remedy(changes: Described[]): string {
  const breaking = changes.filter((change) => change.breaking);
  const retire = breaking.some(({ kind }) => kind === "removed") && "To retire a removed code, add `--draft <name>`.";
  const accept = breaking.length && 'To accept what breaks, add `--accept "<why>"` and commit the file that it writes.';
  return [retire, accept].filter(Boolean).join(" ");
}

export const baseNotes = {
  noRegistry: (base: string) =>
    `${ticked(base)} has no registry in this project's folder, so every code counts as new.`,
  movedOn: (base: string) =>
    `${ticked(base)} has commits that this branch lacks. To leave them out, compare with ${ticked(`${base}...`)}.`,
  earlySite:
    "An earlier errdex built that site, so the catalogs' settings, pages, `messages`, `otherDetails`, `retryAfter` and `wrapper` were not compared.",
};

export const reportTitle = "Error codes";

export const notListed = (count: number) => `And ${count.toLocaleString("en")} more, which \`--all\` lists.`;
