import { filterWords } from "../../wording/table-words.ts";
import { part } from "./dom.ts";
import { translate } from "./page-language.ts";

const words = translate(filterWords);

interface Result {
  isFiltered: boolean;
  found: number;
  shown: number;
  /** A sentence on each value in the address that is no choice of its filter. */
  unknown: string[];
}

/** The words and buttons around a table that say what its filters found. */
export function filterSummary(host: HTMLElement) {
  const [status, offer, empty] = [part(host, "[role=status]"), part(host, "[data-offer]"), part(host, "[data-empty]")];
  const [clear, more] = [part(host, "[data-clear]"), part(host, "[data-more]")];
  const { total = "" } = host.dataset;
  return {
    show({ isFiltered, found, shown, unknown }: Result) {
      const count = isFiltered ? words.some({ count: found, total }) : total;
      status.textContent = shown < found ? words.firstOnly({ found: count, count: shown }) : count;
      offer.textContent = isFiltered ? words.downloadSome({ count: found }) : words.downloadAll;
      empty.textContent = found ? "" : unknown.join(" ") || words.nothing;
      more.hidden = shown === found;
      clear.hidden = !isFiltered;
    },
    downloadFailed() {
      offer.textContent = words.downloadFailed;
    },
    focus: () => status.focus({ preventScroll: true }),
  };
}
