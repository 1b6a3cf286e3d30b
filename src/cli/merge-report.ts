import type { Merged } from "../import/merge/merge.ts";
import type { Codes } from "../import/read-codes.ts";
import { constantLabel, headingLabel } from "../import/table.ts";
import type { Use } from "../import/uses.ts";
import { counted, some } from "../text/counted.ts";

const places: Record<Use, string> = {
  code: "the code",
  title: "the title",
  why: "Why it happens",
  suggestion: "Suggestion",
  example: "Example",
  page: "the page, where nothing else explains a code",
  group: "the group",
  status: "the HTTP status",
  retry: "the retry flag",
  alias: "other names",
  message: "messages",
  since: "since",
  deprecated: "deprecated",
  fact: "facts of the catalog's own",
  constant: "a title, where there is none",
  remark: "the end of Why it happens",
};

const ownLabels: Record<string, string> = {
  text: "the text",
  comment: "the comment",
  [headingLabel]: "the heading above",
  [constantLabel]: "the name",
};

/** Which column, heading or label went where. */
export function usesReport({ uses, kind }: Codes): string[] {
  const labels = (test: (own: Use[]) => boolean) =>
    [...uses]
      .filter(([, own]) => test(own))
      .map(([label]) => (kind !== "table" && Object.hasOwn(ownLabels, label) && ownLabels[label]) || `"${label}"`);
  const lines = (Object.keys(places) as Use[]).flatMap((use) => {
    const from = labels((own) => own.includes(use));
    return from.length && !(use === "code" && kind !== "table") ? `  ${some(from)} → ${places[use]}` : [];
  });
  const unused = labels((own) => !own.length).filter((label) => label !== '"key"');
  return [...lines, ...(unused.length ? [`Columns not read: ${some(unused, 30)}. Use --map to read one.`] : [])];
}

function changeReport({ code, changes }: Merged["changed"][number]): string[] {
  const replaced = changes.filter(
    ({ path, from }) => from !== undefined && !/^(gaps|aliases|messages)$/.test(path[0] ?? ""),
  );
  return replaced.map(
    ({ path, from, to }) => `  ${code}: ${path.join(".")} was ${JSON.stringify(from)}, and is ${JSON.stringify(to)}.`,
  );
}

const mostChanges = 20;

/** What a merge did, and what it leaves to be done. */
export function mergeReport({ added, changed, filled, kept, retired, unexplained, unchecked }: Merged): string[] {
  const changes = changed.flatMap(changeReport);
  return [
    `${added.length.toLocaleString("en")} added, ${changed.length.toLocaleString("en")} updated.`,
    ...changes.slice(0, mostChanges),
    changes.length > mostChanges && `  And ${counted(changes.length - mostChanges, "more change")}.`,
    filled.length && `Filled in what ${counted(filled.length, "page")} lacked.`,
    kept.length && `Kept ${counted(kept.length, "page")} whose prose differs from the file's: ${some(kept)}.`,
    retired.length && `Skipped ${counted(retired.length, "retired code")}: ${some(retired)}.`,
    unchecked &&
      `Marked ${counted(unchecked, "example")} as unchecked, since ${unchecked > 1 ? "they do" : "it does"} not parse.`,
    unexplained.length &&
      `${counted(unexplained.length, "page is a draft", "pages are drafts")}, as nothing says why it happens: ${some(unexplained)}. \`errdex dev\` shows drafts, and \`errdex build\` refuses them.`,
  ].filter((line) => typeof line === "string");
}
