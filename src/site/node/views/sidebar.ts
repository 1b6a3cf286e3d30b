import type { Catalog, Entry, Project } from "../../../catalog/model.ts";
import { codeRoute, type Route } from "../../../catalog/routes.ts";
import { pagePath } from "../../../catalog/urls.ts";
import { groupBy } from "../../../text/group-by.ts";
import { listedAs, navigationWords } from "../../../wording/labels.ts";
import type { Translate } from "../../../wording/phrases.ts";
import { type Outline, outlineSidebar, type SidebarItem, sidebarGroup, sidebarLink } from "../../outline.ts";
import type { Linking } from "../render/hrefs.ts";

/** A page lists no more codes, or groups, than this. Listing them all would make the build quadratic. */
const mostListed = 24;

const listedAround = <T>(items: T[], index: number) => {
  const start = Math.floor(Math.max(0, index) / mostListed) * mostListed;
  return items.slice(start, start + mostListed);
};

/** Each code's group-mates, and its place among them. Retired codes are a group of their own. */
function placesInGroups(catalog: Catalog): Map<string, { mates: Entry[]; index: number }> {
  const groups = groupBy(catalog.entries.values(), (entry) => (entry.retired ? null : entry.group));
  return new Map([...groups.values()].flatMap((mates) => mates.map(({ code }, index) => [code, { mates, index }])));
}

export function outlineOf({ catalogs }: Project, routes: Map<string, Route>): Outline {
  const pages = [...routes].flatMap(([route, about]) => {
    const listed = listedAs(about);
    return listed ? { ...listed, route } : [];
  });
  return catalogs.map(({ id, name }) => ({ id, name, pages: pages.filter(({ route }) => route.split("/")[0] === id) }));
}

/** The sidebar for a route: the outline, and for the current catalog its groups and the nearby codes. */
export function sidebars({ project, routes, urls }: Linking, outline: Outline, translate: Translate) {
  const places = new Map(project.catalogs.map((catalog) => [catalog, placesInGroups(catalog)]));
  const words = translate(navigationWords);

  function groupsOf(catalog: Catalog, current: string | undefined): SidebarItem[] {
    const place = current === undefined ? undefined : places.get(catalog)?.get(current);
    const entry = place?.mates[place.index];
    const own = entry?.retired ? -1 : catalog.groups.findIndex(({ id }) => id === entry?.group);
    const filtered = (label: string, id: string | undefined, attrs = {}) => {
      const query = id === undefined ? "" : `group=${encodeURIComponent(id)}`;
      return sidebarLink(label, `${pagePath(urls, catalog.id)}?${query}`, false, attrs);
    };
    const codes = listedAround(place?.mates ?? [], place?.index ?? 0).map(({ code, title }) => {
      // A number says nothing by itself, so its title goes beside it.
      const attrs = { "data-code": /\d\d/.test(code) ? title : "" };
      return sidebarLink(code, pagePath(urls, codeRoute(catalog, code)), code === current, attrs);
    });
    if (place && place.mates.length > codes.length) {
      codes.push(filtered(words.all({ count: place.mates.length }), entry?.retired ? "retired" : entry?.group));
    }
    const groups = listedAround(catalog.groups, own).map((group) =>
      group === catalog.groups[own]
        ? sidebarGroup(group.title, codes)
        : filtered(group.title, group.id, { "data-group": "" }),
    );
    return entry && own < 0 ? [sidebarGroup(entry.retired ? words.retired : words.codes, codes), ...groups] : groups;
  }

  return (route: string | undefined): SidebarItem[] => {
    const here = route === undefined ? undefined : routes.get(route);
    if (!here || !("catalog" in here)) return outlineSidebar(outline, urls, translate, { route });
    const items = groupsOf(here.catalog, here.kind === "code" ? here.name : undefined);
    return outlineSidebar(outline, urls, translate, { route, catalog: { id: here.catalog.id, items } });
  };
}
