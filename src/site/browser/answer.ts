import type { Answer, Lookup } from "../../lookup/lookup.ts";
import { longestQuery } from "../../lookup/typed.ts";
import { counted } from "../../text/counted.ts";
import { limits } from "../../text/limits.ts";
import { inline, matchCard, pageCard } from "./cards.ts";
import { element, part } from "./dom.ts";
import { searchPages } from "./full-text.ts";
import { loadLookup } from "./load-lookup.ts";

const slice = 250_000;
const mostCards = 100;

const pause = (ms = 0) => new Promise((resolve) => setTimeout(resolve, ms));

/** Only a few typed words go to Pagefind: which parts of its index it fetches depends on them. */
const isDescription = (text: string) => text.length <= longestQuery && !/[\n{}=]/.test(text.trim());

/** Gives the page a turn between slices, so that a long log never freezes it. */
async function identify(lookup: Lookup, text: string, stale: () => boolean): Promise<Answer> {
  if (text.length <= slice) return lookup.identify(text);
  const log = lookup.scan();
  let rested = performance.now();
  for (let at = 0; at < text.length && !stale(); at += slice) {
    log.write(text.slice(at, at + slice));
    if (performance.now() - rested < 20) continue;
    await pause();
    rested = performance.now();
  }
  return log.end();
}

function summary({ matches }: Answer): string {
  if (!matches.length) return "No known error code found.";
  if (matches.every(({ certainty }) => certainty === "guess")) return "No exact match. Did you mean:";
  const shown = matches.length > mostCards ? ` The first ${mostCards} are shown.` : "";
  return `${counted(matches.length, "code")} found.${shown}`;
}

/** A function that answers a text, or a file, in `results`. The text goes nowhere else. */
export function answerIn(results: HTMLElement) {
  const { prefix = "/", base = "/" } = results.dataset;
  const [status, notes] = [part(results, "[role=status]"), part(results, "[data-notes]")];
  const [matches, related] = [part(results, "[aria-label=Matches]"), part(results, "[aria-label='Related pages']")];
  let latest = 0;
  // Build the finders now, so that the first paste does not wait for them.
  loadLookup(prefix).then(
    ({ lookup }) => lookup.identify("\n\n."),
    () => {},
  );

  function say(message: string) {
    status.textContent = message;
    for (const list of [matches, notes, related]) list.replaceChildren();
  }

  async function answer(input: string | File, stale: () => boolean) {
    if ((typeof input === "string" ? input.length : input.size) > limits.pasteBytes) {
      return say(
        `That is over ${limits.pasteBytes / 1e6} MB, too much for this page. The CLI reads any size: errdex explain --file your.log`,
      );
    }
    const text = typeof input === "string" ? input : await input.text();
    if (!/\S/.test(text)) return say("");
    const { lookup } = await loadLookup(prefix);
    const found = await identify(lookup, text, stale);
    if (stale()) return;

    const hrefOf = (code: string) => lookup.spelled(code).find((match) => match.code === code)?.url;
    say(summary(found));
    matches.append(...found.matches.slice(0, mostCards).map((match) => matchCard(match, hrefOf)));
    notes.append(...found.notes.map((note) => element("p", { class: "errdex-notice" }, ...inline(note))));

    if (typeof input !== "string" || !isDescription(text) || found.unknown.length) return;
    if (import.meta.env.DEV)
      return notes.append(element("p", { class: "errdex-dim" }, "Full-text search needs a built site."));
    await pause(60);
    const pages = stale() ? [] : await searchPages(base, text);
    if (stale()) return;
    const others = pages.filter(({ url }) => !found.matches.some((match) => match.url === url));
    related.append(...others.map(pageCard));
    if (others.length && !found.matches.length)
      status.textContent = `No code in that. ${counted(others.length, "related page")}:`;
  }

  return async (input: string | File) => {
    const turn = ++latest;
    results.ariaBusy = "true";
    await answer(input, () => turn !== latest).catch(() => {
      status.textContent = "The lookup could not load its data. Check your connection, and try again.";
    });
    if (turn === latest) results.ariaBusy = null;
  };
}
