import { type Catalog, type Entry, factOf } from "../catalog/model.ts";
import { inEnglish, phrases, type Translate } from "./phrases.ts";

export const badgeWords = phrases("badge", {
  retryable: "Retryable",
  notRetryable: "Not retryable",
  status: "HTTP {{status}}",
  retired: "Retired",
  vendor: "Vendor code",
  deprecated: "Deprecated",
  since: "Since {{since}}",
  addedBy: "Added by {{addedBy}}",
  message: "Recognised by its message",
  guess: "A guess",
});

export const retryLabel = (retryable: boolean, translate: Translate) =>
  translate(badgeWords)[retryable ? "retryable" : "notRetryable"];

type Certainty = "exact" | "message" | "guess";

/** How a match that is not certain is labelled. */
export const certaintyLabel = (certainty: Certainty, translate = inEnglish) =>
  certainty === "exact" ? undefined : translate(badgeWords)[certainty];

export interface Badge {
  text: string;
  tone: "retry" | "no-retry" | "notice" | "plain";
}

interface Badged {
  retryable?: boolean | null | undefined;
  httpStatuses?: number[] | undefined;
}

/** The badges that go with a code wherever it is shown. */
export function wireBadges({ retryable, httpStatuses = [] }: Badged, translate: Translate): Badge[] {
  const badges: Badge[] = [];
  if (typeof retryable === "boolean")
    badges.push({ text: retryLabel(retryable, translate), tone: retryable ? "retry" : "no-retry" });
  for (const status of httpStatuses) badges.push({ text: translate(badgeWords).status({ status }), tone: "plain" });
  return badges;
}

const toned = (tone: Badge["tone"], texts: (string | false | undefined)[]): Badge[] =>
  texts.flatMap((text) => (text ? [{ text, tone }] : []));

/** The badges atop a code's page. */
export function entryBadges(catalog: Catalog, entry: Entry, translate = inEnglish): Badge[] {
  const words = translate(badgeWords);
  const { retired, deprecated, notice, category, owner, since, addedBy } = entry;
  return [
    ...toned("notice", [
      retired && (retired.row.vendor ? words.vendor : words.retired),
      deprecated && words.deprecated,
      notice?.label,
    ]),
    ...wireBadges(entry, translate),
    ...toned(
      "plain",
      catalog.facts.map(({ id, label }) => factOf(entry, id) && `${label}: ${factOf(entry, id)}`),
    ),
    ...toned("plain", [category, owner, since && words.since({ since }), addedBy && words.addedBy({ addedBy })]),
  ];
}

/** The badges of a code that the lookup found, in the page and in the terminal. */
export function matchBadges(
  match: Badged & {
    certainty: Certainty;
    retired: boolean;
    deprecated: boolean;
    catalogName: string;
  },
  translate = inEnglish,
): Badge[] {
  const words = translate(badgeWords);
  return [
    ...toned("notice", [
      certaintyLabel(match.certainty, translate),
      match.retired && words.retired,
      match.deprecated && words.deprecated,
    ]),
    ...wireBadges(match, translate),
    ...toned("plain", [match.catalogName]),
  ];
}
