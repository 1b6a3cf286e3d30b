import type { Known } from "./lookup-index.ts";
import { isCommonCode, isNumber } from "./names.ts";
import type { Evidence } from "./totals.ts";

export type Found = Evidence & { known: Known };

/** A number is nobody's word: it is found only where codes go. */
const isCommonWord = (known: Known) => isCommonCode(known) && !isNumber(known.facts.code);

const isDistinctive = ({ known }: Found) => !known.facts.wrapper && !isCommonWord(known);

const isWrapper = ({ known }: Found) => Boolean(known.facts.wrapper);
const inField = ({ kinds }: Found) => kinds.has("field");
const mentioned = ({ kinds }: Found) => kinds.has("mention");
const byMessage = ({ kinds }: Found) => kinds.has("message");
export const onlyByMessage = ({ kinds }: Evidence) => kinds.size === 1 && kinds.has("message");

export const saysWhatWentWrong = (found: Found) => isDistinctive(found) || (!isWrapper(found) && inField(found));

/** Best first. A code takes the first rank that holds for it. */
function ranksAmong(all: Found[]) {
  // A wrapper hides the code of its cause but keeps its message.
  const wrapped = all.some((found) => isWrapper(found) && inField(found));
  return Object.values<(found: Found) => boolean>({
    codeInField: (found) => isDistinctive(found) && inField(found),
    confirmedMessage: (found) => isDistinctive(found) && byMessage(found) && (wrapped || mentioned(found)),
    wrapperInField: (found) => isWrapper(found) && inField(found),
    codeOnErrorLine: (found) => isDistinctive(found) && found.level === "error" && mentioned(found),
    wrapperOnErrorLine: (found) => isWrapper(found) && found.level === "error" && mentioned(found),
    messageOnErrorLine: (found) => isDistinctive(found) && found.level === "error",
    commonWordInField: inField,
    codeMentioned: (found) => isDistinctive(found) && mentioned(found),
    otherMentioned: mentioned,
    codeByMessage: (found) => !isWrapper(found),
    wrapperByMessage: () => true,
  });
}

/** Codes that are only on lines logged as info come after all others. */
export function bestFirst(all: Found[]): Found[] {
  const ranks = ranksAmong(all);
  return all
    .map((found) => ({
      found,
      rank: ranks.findIndex((holds) => holds(found)) + (found.level === "info" ? ranks.length : 0),
      weight: onlyByMessage(found) ? found.weight : 0,
    }))
    .sort((a, b) => a.rank - b.rank || a.found.firstLine - b.found.firstLine || b.weight - a.weight)
    .map(({ found }) => found);
}
