import { pagePath } from "../../catalog/urls.ts";
import { fold } from "../../text/spelling.ts";
import { inline, matchCard } from "./cards.ts";
import { element } from "./dom.ts";
import { loadLookup } from "./load-lookup.ts";

/** The parts of an address that could be names, without what a terminal or a sentence left on them. */
function namesIn(address: string): string[] {
  const decoded = new URLSearchParams(`name=${address.replace(/[&+]/g, encodeURIComponent)}`).get("name") ?? "";
  return decoded
    .replace(/\p{Cc}.*/su, "")
    .split("/")
    .map((name) => name.replace(/^\W+(?!\d)|[^\w]+$/g, "").replace(/\.(html|md)$/i, ""))
    .filter((name) => name && name !== "index");
}

/** Forwards any spelling of a code to its page. A code that is only near is offered, never forwarded to. */
export async function followAddress(host: HTMLElement): Promise<void> {
  const { prefix = "/", base = "/", catalog: here, otherwise } = host.dataset;
  const { index, lookup } = await loadLookup(prefix);
  const path = location.pathname.slice(0, 500);
  const start = [prefix, base].find((root) => path.toLowerCase().startsWith(root.toLowerCase())) ?? "/";
  const rest = path.slice(start.length);
  const id = here ?? index.catalogs.find(({ aliases }) => aliases.some((alias) => fold(alias) === fold(rest)))?.id;
  const names = id ? [id] : namesIn(rest);
  const catalog = index.catalogs.find(({ id }) => fold(id) === fold(names[0] ?? ""));
  const [name, ...deeper] = [...names.slice(catalog ? 1 : 0), ...namesIn(location.hash.slice(1, 200)).slice(0, 1)];
  const go = (url: string) => url !== location.pathname && location.replace(url);
  if (!name) return void (catalog && go(pagePath(index.urls, catalog.id)));
  if (deeper.length > (location.hash ? 1 : 0)) return;

  const spelled = lookup.spelled(name);
  const inCatalog = spelled.filter((match) => match.catalog === catalog?.id);
  const found = inCatalog.length ? inCatalog : spelled;
  if (found[0] && found.length === 1) return void go(found[0].url);
  if (otherwise && !/\d/.test(name)) return void go(otherwise);

  const { matches, notes } = lookup.identify(name);
  const offers = [found, lookup.nearCodes(name), matches].find((list) => list.length) ?? [];
  const verdict = found.length
    ? `More than one code is spelled \`${name}\`.`
    : (notes[0] ?? `There is no error code \`${name}\` here.`);
  if (!catalog && !offers.length && !notes.length) return;
  host.append(
    element(
      "p",
      { class: "errdex-notice" },
      ...inline(verdict),
      offers.length > 0 && " Were you looking for one of these?",
    ),
    element("ol", { "aria-label": "Near codes" }, ...offers.map((match) => matchCard(match, () => undefined))),
  );
}
