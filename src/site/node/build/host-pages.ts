import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import type { IntegrationResolvedRoute } from "astro";
import { UserError } from "../../../diagnostics/user-error.ts";
import type { SiteInput } from "../site-model.ts";
import { pageFiles } from "./public-clashes.ts";

/** Refuses a page of the host's, at `address` under the base, if one of errdex's would take its place or lose to it. */
export function assertFree({ folder, path, routes }: SiteInput, address: string, source: string): void {
  const prefix = folder && `${folder}/`;
  if (!`${address}/`.startsWith(prefix) || !routes.has(address.slice(prefix.length))) return;
  const other = path === "error-codes" ? "errors" : "error-codes";
  throw new UserError(
    `${source} and one of errdex's pages are both at /${address}. Move errdex's with its path option, as in errdex({ path: "${other}" }).`,
    1,
  );
}

/** Whether a site that is built in `dir` answers at a path under its base: with a file, a redirect or on demand. */
export function builtSiteServes(dir: string, routes: IntegrationResolvedRoute[]): (route: string) => boolean {
  const unwritten = routes.filter(({ isPrerendered, type }) => !isPrerendered || type === "redirect");
  const isFile = (name: string) => existsSync(join(dir, name)) && statSync(join(dir, name)).isFile();
  return (route) =>
    [route, ...pageFiles(route)].some(isFile) ||
    unwritten.some(({ patternRegex }) => patternRegex.test(`/${route}`) || patternRegex.test(`/${route}/`));
}
