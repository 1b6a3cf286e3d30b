import type { StarlightRouteData } from "@astrojs/starlight/route-data";
import type { Catalog, Entry, Project } from "../../../catalog/model.ts";
import { codeRoute, type Route } from "../../../catalog/routes.ts";
import { pagePath, type UrlStyle } from "../../../catalog/urls.ts";
import { routeLabel } from "../../../wording/labels.ts";

export type Sidebar = (route: string | undefined) => Item[];
type Item = StarlightRouteData["sidebar"][number];

/** A page lists no more codes, or groups, than this. Listing them all would make the build quadratic. */
const mostListed = 24;

const listedAround = <T>(items: T[], index: number) => {
  const start = Math.floor(Math.max(0, index) / mostListed) * mostListed;
  return items.slice(start, start + mostListed);
};

const folder = (label: string, entries: Item[], collapsed = false): Item => ({
  type: "group",
  label,
  entries,
  collapsed,
  badge: undefined,
});

/** Each code's group-mates, and its place among them. Retired codes are a group of their own. */
function placesInGroups(catalog: Catalog): Map<string, { mates: Entry[]; index: number }> {
  const groups = Map.groupBy(catalog.entries.values(), (entry) => (entry.retired ? null : entry.group));
  return new Map([...groups.values()].flatMap((mates) => mates.map(({ code }, index) => [code, { mates, index }])));
}

/** The sidebar for a route: every catalog's tables, and for the current one its groups and the nearby codes. */
export function sidebars(project: Project, routes: Map<string, Route>, urls: UrlStyle): Sidebar {
  const places = new Map(project.catalogs.map((catalog) => [catalog, placesInGroups(catalog)]));
  const tables = [...routes].flatMap(([route, about]) => {
    const label = routeLabel(about);
    return label && "catalog" in about ? [{ route, label, catalog: about.catalog }] : [];
  });

  return (current) => {
    const here = current === undefined ? undefined : routes.get(current);
    const link = (label: string, route: string, query = "", attrs = {}): Item => ({
      ...{ type: "link", label, attrs, badge: undefined },
      href: pagePath(urls, route) + query,
      isCurrent: route === current && !query,
    });

    function groupsOf(catalog: Catalog): Item[] {
      const place = here?.kind === "code" ? places.get(catalog)?.get(here.name) : undefined;
      const entry = place?.mates[place.index];
      const own = entry?.retired ? -1 : catalog.groups.findIndex(({ id }) => id === entry?.group);
      const query = (id: string | undefined) => (id === undefined ? "?" : `?group=${encodeURIComponent(id)}`);
      const codes = listedAround(place?.mates ?? [], place?.index ?? 0).map(({ code, title }) =>
        // A number says nothing by itself, so its title goes beside it.
        link(code, codeRoute(catalog, code), "", /\d\d/.test(code) ? { "data-code": title } : { "data-code": "" }),
      );
      if (place && place.mates.length > codes.length) {
        codes.push(
          link(`All ${place.mates.length}…`, catalog.id, entry?.retired ? "?group=retired" : query(entry?.group)),
        );
      }
      const groups = listedAround(catalog.groups, own).map((group) =>
        group === catalog.groups[own]
          ? folder(group.title, codes)
          : link(group.title, catalog.id, query(group.id), { "data-group": "" }),
      );
      return entry && own < 0 ? [folder(entry.retired ? "Retired codes" : "Codes", codes), ...groups] : groups;
    }

    return [
      link("Look up an error", ""),
      ...project.catalogs.map((catalog) => {
        const inside = here && "catalog" in here && here.catalog === catalog;
        const links = tables.filter((table) => table.catalog === catalog).map(({ label, route }) => link(label, route));
        return folder(
          catalog.name,
          inside ? [...links, ...groupsOf(catalog)] : links,
          Boolean(here && "catalog" in here && !inside),
        );
      }),
    ];
  };
}
