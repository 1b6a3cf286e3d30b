import type { Input, Turn } from "./answer.ts";
import { failure } from "./failure.ts";
import { localPageWords } from "./lookup-phrases.ts";
import { resultsIn } from "./results.ts";

/** Laying out more than this in a field would freeze the page, so it is read without being shown. */
const mostShown = 100_000;

/** A quicker load than this is not worth a word. */
const noticeableMs = 150;

function placeholderFor(input: Input): string {
  if (typeof input === "string")
    return localPageWords.showing({ what: localPageWords.pasted({ count: input.length }) });
  return Array.isArray(input)
    ? localPageWords.showing({ what: input.map(({ name }) => name).join(", ") })
    : localPageWords.recalled;
}

const isOtherField = (target: EventTarget | null, field: HTMLElement) =>
  target !== field &&
  target instanceof Element &&
  target.closest("dialog, textarea, input:not([type=file]), [contenteditable]");

interface Options {
  host: HTMLElement;
  field: HTMLInputElement | HTMLTextAreaElement;
  /** Where a paste or a dropped file counts as given to the field. */
  area: HTMLElement;
  shown: Turn["shown"];
}

/** Answers whatever is typed, pasted or dropped. The lookup's code and data load on the first call. */
export function lookupField({ host, field, area, shown }: Options) {
  const results = resultsIn(host);
  const { placeholder } = field;
  let latest = 0;

  async function answer(input: Input = field.value) {
    const number = ++latest;
    const turn = { stale: () => number !== latest, retry: () => answer(input), shown };
    field.placeholder = input === field.value ? placeholder : placeholderFor(input);
    if (input !== field.value) field.value = "";
    results.root.ariaBusy = "true";
    if (results.status.querySelector("button")) results.say();
    const waiting = setTimeout(
      () => input && !results.status.textContent && results.say(localPageWords.loading),
      noticeableMs,
    );

    const script = await import("./answer.ts").catch(() => undefined);
    if (script) await script.answerIn(results, input, turn);
    else if (!turn.stale()) results.say(...failure(localPageWords.noScript, turn.retry));
    clearTimeout(waiting);
    if (!turn.stale()) results.root.ariaBusy = null;
  }

  /** Gives what a paste or a drop holds to the lookup, unless the field itself will take it. */
  function receive(event: ClipboardEvent | DragEvent, data: DataTransfer | null) {
    if (!host.isConnected || event.defaultPrevented || !data) return;
    const text = event.type === "paste" ? data.getData("text") : "";
    // A one-line field would run the lines of a log together.
    const fitsField = text.length <= mostShown && !(field.type === "search" && /[\r\n]/.test(text.trim()));
    if (text ? fitsField && event.target === field : !data.files.length) return;
    event.preventDefault();
    if (text && fitsField) field.value = text;
    answer(!text ? [...data.files] : fitsField ? field.value : text);
  }

  field.addEventListener("input", () => answer());
  area.addEventListener("paste", (event) => {
    if (area === host || !isOtherField(event.target, field)) receive(event, event.clipboardData);
  });
  area.addEventListener("drop", (event) => receive(event, event.dataTransfer));
  area.addEventListener("dragover", (event) => {
    if (host.isConnected && event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  return answer;
}
