import { UserError } from "../../diagnostics/user-error.ts";
import { isLog } from "../../lookup/log-line.ts";
import type { Answer, Lookup } from "../../lookup/lookup.ts";
import { codeLikeWords, longestQuery } from "../../lookup/typed.ts";
import { pageCard } from "./cards.ts";
import { element } from "./dom.ts";
import { failure } from "./failure.ts";
import { searchPages } from "./full-text.ts";
import { loadLookup } from "./load-lookup.ts";
import { localPageWords } from "./lookup-phrases.ts";
import { pause, readInput } from "./read-input.ts";
import { type Memory, memoryOf, recall } from "./recall.ts";
import type { Results } from "./results.ts";
import { showFindings, statusOf } from "./show-findings.ts";

export type Input = string | File[] | Memory;

/** One request for an answer. */
export interface Turn {
  /** Whether a later request has taken its place. */
  stale(): boolean;
  retry(): void;
  /** Told whenever more of the answer is shown, with the link that is sure enough to open, if one is. */
  shown(best: HTMLElement | null, memory: Memory | undefined): void;
}

/** Only a few typed words go to Pagefind: which parts of its index it fetches depends on them. */
const isFewWords = (text: string) => text.length <= longestQuery && !/[\n{}=]/.test(text.trim()) && !isLog(text);

/** Whether the first result is only the nearest thing to a name that no catalog has. */
function isGuessed({ matches: [first], unknown }: Answer, input: Input): boolean {
  if (first) return first.certainty === "guess";
  return unknown.length > 0 || (typeof input === "string" && codeLikeWords(input)[0] === input.trim());
}

async function addFullText(results: Results, base: string, text: string, answer: Answer, turn: Turn) {
  await pause(60);
  try {
    const pages = turn.stale() ? [] : await searchPages(base, text);
    if (turn.stale()) return;
    const shown = [...answer.matches, ...answer.related].map(({ url }) => url);
    results.related.append(...pages.filter(({ url }) => !shown.includes(url)).map(pageCard));
    results.status.textContent = statusOf(answer, results.related.childElementCount);
  } catch {
    if (!turn.stale())
      results.notes.append(element("p", { class: "errdex-dim" }, ...failure(localPageWords.noFullText, turn.retry)));
  }
}

async function answerWith(lookup: Lookup, results: Results, input: Input, turn: Turn): Promise<void> {
  const isMemory = typeof input !== "string" && !Array.isArray(input);
  if (Array.isArray(input)) results.say(localPageWords.reading({ file: input.map(({ name }) => name).join(", ") }));
  const findings = isMemory ? recall(lookup, input) : await readInput(lookup, input, turn.stale);
  if (turn.stale()) return;
  const { answer } = findings;
  const tell = () =>
    turn.shown(isGuessed(answer, input) ? null : results.root.querySelector("[data-result]"), memoryOf(findings));
  showFindings(results, lookup, findings);
  tell();

  // Pagefind's index is made by a build.
  const { fullText } = results.root.dataset;
  if (!fullText || import.meta.env.DEV || typeof input !== "string" || !isFewWords(input) || answer.unknown.length)
    return;
  await addFullText(results, fullText, input, answer, turn);
  if (!turn.stale()) tell();
}

/** Shows the answer to a text, to files, or to what was remembered of them. */
export async function answerIn(results: Results, input: Input, turn: Turn): Promise<void> {
  const lookup = await loadLookup(results.root.dataset.prefix ?? "/").catch(() => undefined);
  if (turn.stale()) return;
  if (!lookup) return results.say(...failure(localPageWords.noData, turn.retry));
  if (typeof input === "string" && !/\S/.test(input)) {
    results.say();
    turn.shown(null, undefined);
    // Build the finders now, so that the first paste does not wait for them.
    return void lookup.identify("\n\n.");
  }
  await answerWith(lookup, results, input, turn).catch((error) => {
    if (!(error instanceof UserError)) throw error;
    if (turn.stale()) return;
    results.say(error.message);
    turn.shown(null, undefined);
  });
}
