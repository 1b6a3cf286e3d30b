import type { StarlightRouteData } from "@astrojs/starlight/route-data";
import { pagePath, type UrlStyle } from "../catalog/urls.ts";
import { type Listed, listedLabel, navigationWords } from "../wording/labels.ts";
import type { Translate } from "../wording/phrases.ts";

export type SidebarItem = StarlightRouteData["sidebar"][number];

/** The catalogs, and the pages of each that every sidebar lists. It is plain data, in no language. */
export type Outline = { id: string; name: string; pages: (Listed & { route: string })[] }[];

export const sidebarLink = (label: string, href: string, isCurrent: boolean, attrs = {}): SidebarItem => ({
  ...{ type: "link", label, href },
  ...{ isCurrent, attrs, badge: undefined },
});

export const sidebarGroup = (label: string, entries: SidebarItem[], collapsed = false): SidebarItem => ({
  ...{ type: "group", label, entries },
  ...{ collapsed, badge: undefined },
});

/** Where a reader is among errdex's pages: its route and, in a catalog, what else the sidebar lists of that one. */
interface Place {
  route?: string | undefined;
  catalog?: { id: string; items: SidebarItem[] } | undefined;
}

export function outlineSidebar(
  outline: Outline,
  urls: UrlStyle,
  translate: Translate,
  place: Place = {},
): SidebarItem[] {
  const link = (label: string, route: string) => sidebarLink(label, pagePath(urls, route), route === place.route);
  return [
    link(translate(navigationWords).home, ""),
    ...outline.map(({ id, name, pages }) => {
      const links = pages.map((page) => link(listedLabel(page, translate), page.route));
      if (id === place.catalog?.id) return sidebarGroup(name, [...links, ...place.catalog.items]);
      return sidebarGroup(name, links, Boolean(place.catalog));
    }),
  ];
}
