import { namesInAnchor } from "../catalog/anchors.ts";
import { pagePath } from "../catalog/urls.ts";
import { fold } from "../text/spelling.ts";
import type { Lookup } from "./lookup.ts";
import { allCodes, type IndexedCatalog, type Known } from "./lookup-index.ts";
import { toRelated } from "./match.ts";
import { closest, type Name } from "./names.ts";

/** Where a link leads. If it leads nowhere, or to several codes, `name` is what it asked for. */
export type Destination = { url: string } | { name: string; spelled: Known[]; catalog: IndexedCatalog | undefined };

const longestAddress = 1200;

/** Unlike decodeURIComponent, this leaves a stray % as it is. */
const decoded = (text: string) =>
  new URLSearchParams(`text=${text.slice(0, longestAddress).replace(/[&+]/g, encodeURIComponent)}`).get("text") ?? "";

/** What follows `start` in a path, if the path starts with that whole name in any case. */
function after(start: string, path: string): string | undefined {
  const rest = path.slice(start.length);
  const isWhole = start.endsWith("/") || !/^[\w-]|^\.\w/.test(rest.replace(/^\.html\b/, ""));
  return path.toLowerCase().startsWith(start.toLowerCase()) && isWhole ? rest : undefined;
}

/** The catalog that a path starts with, by its id or by one of its aliases, and what follows that. */
function scopeOf(catalogs: IndexedCatalog[], path: string) {
  const scopes = catalogs.flatMap((catalog) =>
    [...catalog.aliases, catalog.id].flatMap((start) => {
      const rest = after(start.replace(/^\/|\/$/g, ""), path);
      return rest === undefined ? [] : { catalog, rest: rest.replace(/^(?:\.html)?\/?(?:index\.html$)?/, "") };
    }),
  );
  return scopes.sort((a, b) => a.rest.length - b.rest.length)[0] ?? { catalog: undefined, rest: path };
}

const withoutPunctuation = (text: string) =>
  text.replace(/^[^\p{L}\p{N}-]+|[^\p{L}\p{M}\p{N}_]+$/gu, "").replace(/(?:\/index)?\.(?:html|md)$/i, "");

/** The ways to read a name, from all of it down to what is left once a terminal's or a sentence's litter is off. */
function readingsOf(text: string): string[] {
  const whole = text.replace(/\p{Cc}.*/su, "").replace(/\/$/, "");
  const litter = [...whole.matchAll(/["'`,;<>()[\]{}\\|#&\s]/g)].slice(0, 20);
  return [whole, ...[whole, ...litter.map(({ index }) => whole.slice(0, index)).reverse()].map(withoutPunctuation)];
}

/** Finds the page that a link means: `path` and `hash` as `location` has them, under the site's `base`. */
export function destinationOf({ index, names }: Lookup, base: string, path: string, hash: string): Destination {
  const full = decoded(path);
  const inSite = after(index.urls.prefix, full) ?? after(base, full) ?? full.slice(1);
  const { catalog, rest } = scopeOf(index.catalogs, inSite);
  // Mail and chat programs often encode the # of a link.
  const inPath = !rest.startsWith("#") && /[\p{L}\p{N}\p{So}]/u.test(rest);
  const named = inPath ? rest : (rest.startsWith("#") ? rest : decoded(hash)).slice(1);
  const anchor = inPath ? hash : "";
  const readings = [...readingsOf(named), ...(inPath ? [] : namesInAnchor(named))].filter(Boolean);
  const pageAt = (route: string) => ({ url: pagePath(index.urls, route) + anchor });
  if (catalog && !readings.length) return pageAt(catalog.id);

  const isHere = ({ known }: Name) => known.catalog === catalog;
  const exactly = (text: string) => names.alike(text).filter((name) => name.text === text);
  const ways = [
    (text: string) => exactly(text).filter(isHere),
    (text: string) => names.alike(text).filter(isHere),
    exactly,
    names.alike,
  ];
  const found =
    ways.flatMap((way) => readings.map((text) => closest(way(text), text))).find((list) => list.length) ?? [];
  const page = catalog?.pages.find((route) => readings.some((text) => fold(text) === fold(route)));
  if (catalog && page && !found.some(isHere)) return pageAt(`${catalog.id}/${page}`);
  // An old page's anchor may be made of a heading that had only the title in it.
  const titled = inPath
    ? []
    : allCodes(index).filter((known) => known.catalog === catalog && fold(known.facts.title) === fold(named));
  const [only, ...others] = found.length ? found.map(({ known }) => known) : titled;
  if (only && !others.length) return { url: toRelated(only).url + anchor };
  return { name: readingsOf(named).filter(Boolean).at(-1) ?? "", spelled: found.map(({ known }) => known), catalog };
}
