import { UserError } from "../../diagnostics/user-error.ts";
import { routeOf } from "../../lookup/match.ts";
import { siteIndex } from "../../lookup/site-index.ts";
import { isWebAddress, readSiteFile, readSiteJson } from "../../store/built-site.ts";
import { limits } from "../../text/limits.ts";
import { printable } from "../../text/printable.ts";
import { cacheOf } from "./cache.ts";
import type { CodeSource } from "./sources.ts";

/** A file of a site on the web, or else the copy of it that was last fetched. Only one that `accept` takes is kept. */
async function fetchedOrCached<Raw, T>(key: string, fetchIt: () => Promise<Raw>, accept: (raw: Raw) => T): Promise<T> {
  const cache = cacheOf<{ date: string; raw: Raw }>(key);
  try {
    const raw = await fetchIt();
    const accepted = accept(raw);
    cache.write({ date: new Date().toISOString().slice(0, 10), raw });
    return accepted;
  } catch (error) {
    const cached = cache.read();
    if (!cached || !(error instanceof UserError)) throw error;
    console.error(printable(`${error.message}\nUsing the copy that was fetched on ${cached.date}.`));
    return accept(cached.raw);
  }
}

/** The codes of a built site, given by its URL or its folder. */
export async function siteSource(site: string): Promise<CodeSource> {
  const isRemote = isWebAddress(site);
  if (isRemote && !URL.canParse(site)) throw new UserError(`--from must be a URL or a folder, not "${site}".`);
  const url = isRemote ? new URL(site) : undefined;
  const load = async <Raw, T>(
    name: string,
    read: (site: string, name: string) => Promise<Raw>,
    accept: (raw: Raw) => T,
  ) =>
    url
      ? fetchedOrCached(`${url.href.replace(/\/$/, "")}/${name}`, () => read(site, name), accept)
      : accept(await read(site, name));

  function asPage(text: string): string {
    // Some hosts answer any path with their home page.
    if (text.length <= 2 * limits.fileBytes && text.startsWith("# ")) return text;
    throw new UserError(`What ${site} has for this code is not its page in Markdown. Open its link instead.`);
  }

  return {
    index: await load("lookup.json", readSiteJson, (json) => siteIndex(json, `The lookup.json of ${site}`, url)),
    isRemote,
    async page(known, form) {
      const markdown = await load(`${routeOf(known)}.md`, readSiteFile, asPage);
      return form === "markdown" ? markdown : (await import("./terminal-page.ts")).terminalPage(markdown);
    },
  };
}
