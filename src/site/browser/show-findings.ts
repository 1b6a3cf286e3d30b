import type { Answer, Lookup, Related } from "../../lookup/lookup.ts";
import { toRelated } from "../../lookup/match.ts";
import { answerMarkdown } from "../../wording/answer-markdown.ts";
import { matchBadges } from "../../wording/badges.ts";
import { inline, matchCard, pageCard, placeLabel } from "./cards.ts";
import { element } from "./dom.ts";
import { localAnswerWords, localPageWords } from "./lookup-phrases.ts";
import { translate } from "./page-language.ts";
import type { Findings } from "./read-input.ts";
import { codeNamed } from "./recall.ts";
import type { Results } from "./results.ts";

const mostCards = 100;

export function statusOf({ matches }: Answer, related: number): string {
  if (!matches.length) return related ? localPageWords.onlyRelated({ count: related }) : localAnswerWords.nothing;
  const onlyGuesses = matches.every(({ certainty }) => certainty === "guess");
  if (onlyGuesses) return localAnswerWords.guesses;
  const found = localPageWords.found({ count: matches.length });
  return matches.length > mostCards ? `${found} ${localPageWords.firstOnly({ count: mostCards })}` : found;
}

function markdownOf({ answer: { matches, notes, related }, places }: Findings): string {
  const linked = (page: Related) => ({ ...page, url: new URL(page.url, location.href).href });
  const items = matches.map((match) => ({
    ...linked(match),
    lines: [
      matchBadges(match, translate)
        .map(({ text }) => text)
        .join(" · "),
      ...(places[match.url] ?? []).map(placeLabel),
      ...match.notes,
      match.suggestion,
      ...match.faults.map((fault) => `${localAnswerWords.fault} ${fault}`),
    ],
  }));
  return answerMarkdown(items, notes, related.map(linked), translate);
}

export function showFindings(results: Results, lookup: Lookup, findings: Findings): void {
  const { answer, places, refusals } = findings;
  const linksIn = (catalog: string) => (code: string) => {
    const known = codeNamed(lookup, { catalog, code });
    return known && toRelated(known).url;
  };
  function relatedCard(page: Related) {
    const known = codeNamed(lookup, page);
    return pageCard({ ...page, summary: known?.facts.suggestion ?? "", catalogName: known?.catalog.name });
  }
  const notice = (...text: (Node | string)[]) => element("p", { class: "errdex-notice" }, ...text);

  results.say(statusOf(answer, answer.related.length));
  results.refusals.append(...refusals.map((refusal) => notice(refusal)));
  results.notes.append(...answer.notes.map((note) => notice(...inline(note))));
  results.matches.append(
    ...answer.matches.slice(0, mostCards).map((match) => matchCard(match, places[match.url], linksIn(match.catalog))),
  );
  results.related.append(...answer.related.map(relatedCard));
  if (answer.matches.length || answer.related.length) results.offerCopy(markdownOf(findings));
}
