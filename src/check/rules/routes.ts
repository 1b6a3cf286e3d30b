import { type Catalog, guidesOf, type Project } from "../../catalog/model.ts";
import { aliasRoute, reservedAtTop } from "../../catalog/routes.ts";
import { isDeviceName } from "../../catalog/slugs.ts";
import { type Diagnostic, problem } from "../../diagnostics/diagnostic.ts";

/** Each name in a catalog that becomes a folder of the site. A code's slug is safe already. */
function* folderNames(catalog: Catalog) {
  const { id, origin, aliases, migrations } = catalog;
  yield { path: id, at: origin.locate() };
  for (const [index, path] of aliases.entries()) yield { path, at: origin.locate("aliases", index) };
  for (const migration of migrations) yield { path: migration.id, at: migration.origin.locate() };
  for (const [path, { file }] of guidesOf(catalog)) yield { path, at: { file, line: 1 } };
}

/** No two things claim one URL, and every disk can hold the site. */
export function* checkRoutes({ catalogs }: Project): Generator<Diagnostic> {
  const ids = catalogs.map(({ id }) => id);
  const aliases = new Set<string>();
  for (const catalog of catalogs) {
    for (const { path, at } of folderNames(catalog)) {
      const name = path.split("/").find(isDeviceName);
      if (name)
        yield problem(
          at,
          "invalid-name",
          `Windows cannot hold a file or folder named "${name}".`,
          "Choose another name.",
        );
    }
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
