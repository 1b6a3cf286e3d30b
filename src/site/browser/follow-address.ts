import { destinationOf } from "../../lookup/address.ts";
import { toMatch } from "../../lookup/match.ts";
import { mostGuesses, nearCodes } from "../../lookup/near.ts";
import { inline, matchCard } from "./cards.ts";
import { element } from "./dom.ts";
import { loadLookup } from "./load-lookup.ts";
import { localPageWords } from "./lookup-phrases.ts";

/** Forwards any spelling of a code to its page. A code that is only near is offered, never forwarded to. */
export async function followAddress(host: HTMLElement): Promise<void> {
  const { prefix = "/", base = "/", otherwise } = host.dataset;
  const lookup = await loadLookup(prefix);
  const destination = destinationOf(lookup, base, location.pathname, location.hash);
  const go = (url: string) => void (url.replace(/#.*/, "") !== location.pathname && location.replace(url));
  if ("url" in destination) return go(destination.url);

  const { name, spelled, catalog } = destination;
  if (otherwise && !spelled.length && !/\d/.test(name)) return go(otherwise);
  // A link that leads nowhere is offered more than a typed query would be.
  const near = nearCodes(lookup.names, name, Math.max(1.4, Math.min(name.length / 5, 4))).slice(0, mostGuesses);
  const offers = spelled.length
    ? spelled.map((known) => toMatch(known, "exact"))
    : near.map((known) => toMatch(known, "guess"));
  const [note] = lookup.identify(name).notes;
  if (!name || (!catalog && !note && (!offers.length || name.includes("/")))) return;
  const verdict = spelled.length ? localPageWords.ambiguous({ name }) : (note ?? localPageWords.noSuchCode({ name }));
  host.append(
    element("p", { class: "errdex-notice" }, ...inline(verdict), offers.length > 0 && ` ${localPageWords.offer}`),
    element("ol", { "aria-label": localPageWords.nearCodes }, ...offers.map((match) => matchCard(match))),
  );
}
