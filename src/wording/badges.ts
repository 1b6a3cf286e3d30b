import { type Catalog, type Entry, factOf } from "../catalog/model.ts";
import { retryLabel } from "./labels.ts";
import { certaintyLabels } from "./lookup-words.ts";

export interface Badge {
  text: string;
  tone: "retry" | "no-retry" | "notice" | "plain";
}

interface Badged {
  retryable?: boolean | null | undefined;
  httpStatuses?: number[] | undefined;
}

/** The badges that go with a code wherever it is shown. */
export function wireBadges({ retryable, httpStatuses = [] }: Badged): Badge[] {
  const badges: Badge[] = [];
  if (typeof retryable === "boolean")
    badges.push({ text: retryLabel(retryable), tone: retryable ? "retry" : "no-retry" });
  for (const status of httpStatuses) badges.push({ text: `HTTP ${status}`, tone: "plain" });
  return badges;
}

const toned = (tone: Badge["tone"], texts: (string | false | undefined)[]): Badge[] =>
  texts.flatMap((text) => (text ? [{ text, tone }] : []));

/** The badges atop a code's page. */
export function entryBadges(catalog: Catalog, entry: Entry): Badge[] {
  const { retired, deprecated, notice, category, owner, since, addedBy } = entry;
  return [
    ...toned("notice", [
      retired && (retired.row.vendor ? "Vendor code" : "Retired"),
      deprecated && "Deprecated",
      notice?.label,
    ]),
    ...wireBadges(entry),
    ...toned(
      "plain",
      catalog.facts.map(({ id, label }) => factOf(entry, id) && `${label}: ${factOf(entry, id)}`),
    ),
    ...toned("plain", [category, owner, since && `Since ${since}`, addedBy && `Added by ${addedBy}`]),
  ];
}

/** The badges of a code that the lookup found, in the page and in the terminal. */
export function matchBadges(
  match: Badged & {
    certainty: keyof typeof certaintyLabels;
    retired: boolean;
    deprecated: boolean;
    catalogName: string;
  },
): Badge[] {
  return [
    ...toned("notice", [
      certaintyLabels[match.certainty],
      match.retired && "Retired",
      match.deprecated && "Deprecated",
    ]),
    ...wireBadges(match),
    ...toned("plain", [match.catalogName]),
  ];
}
