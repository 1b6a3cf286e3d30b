import type { Known } from "./lookup-index.ts";
import type { Evidence } from "./tally.ts";

type Found = Evidence & Known;

const isWrapper = ({ facts }: Found) => Boolean(facts.wrapper);
const inField = ({ kinds }: Found) => kinds.has("field");
const mentioned = ({ kinds }: Found) => kinds.has("mention");
const byMessage = ({ kinds }: Found) => kinds.has("message");
export const onlyByMessage = ({ kinds }: Evidence) => kinds.size === 1 && kinds.has("message");

/** Best first. A code takes the first rank that holds for it. */
function ranksAmong(all: Found[]) {
  // A wrapper hides the code of its cause but keeps its message.
  const wrapped = all.some((found) => isWrapper(found) && inField(found));
  return Object.values<(found: Found) => boolean>({
    codeInField: (found) => !isWrapper(found) && inField(found),
    confirmedMessage: (found) => !isWrapper(found) && byMessage(found) && (wrapped || mentioned(found)),
    wrapperInField: inField,
    codeMentioned: (found) => !isWrapper(found) && mentioned(found),
    wrapperMentioned: mentioned,
    codeByMessage: (found) => !isWrapper(found),
    wrapperByMessage: () => true,
  });
}

export function bestFirst(all: Found[]): Found[] {
  const ranks = ranksAmong(all);
  const rank = (found: Found) => ranks.findIndex((holds) => holds(found));
  const weight = (found: Found) => (onlyByMessage(found) ? found.weight : 0);
  return all.toSorted((a, b) => rank(a) - rank(b) || a.firstLine - b.firstLine || weight(b) - weight(a));
}
