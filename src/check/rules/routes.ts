import type { Project } from "../../catalog/model.ts";
import { aliasRoute, reservedAtTop } from "../../catalog/routes.ts";
import { type Diagnostic, problem } from "../../diagnostics/diagnostic.ts";

/** No two things claim one URL. */
export function* checkRoutes({ catalogs }: Project): Generator<Diagnostic> {
  const ids = catalogs.map(({ id }) => id);
  const aliases = new Set<string>();
  for (const catalog of catalogs) {
    if (reservedAtTop.includes(catalog.id)) {
      const message = `The catalog ${catalog.id} would collide with the site's own /${catalog.id}.`;
      yield problem(catalog.origin.locate(), "route-collision", message, "Rename its two folders.");
    }
    for (const [index, route] of catalog.aliases.map(aliasRoute).entries()) {
      if (aliases.has(route) || [...reservedAtTop, ...ids].includes(route.replace(/\/.*/, ""))) {
        const message = `The alias /${route} would collide with another page of the site.`;
        yield problem(catalog.origin.locate("aliases", index), "route-collision", message, "Choose another path.");
      }
      aliases.add(route);
    }
  }
}
