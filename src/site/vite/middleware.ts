import { defineRouteMiddleware } from "@astrojs/starlight/route-data";
import { topFiles } from "../../catalog/routes.ts";
import { pageUrl } from "../../catalog/urls.ts";
import { siteFor } from "./page-data.ts";

export const onRequest = defineRouteMiddleware(({ locals }) => {
  const { starlightRoute, errdex } = locals;
  const { sidebar, urls } = siteFor(locals);
  starlightRoute.sidebar.push(...sidebar(errdex?.route));
  // errdex's pages exist in one language only.
  if (errdex) starlightRoute.head = starlightRoute.head.filter(({ attrs }) => !attrs?.hreflang);
  if (!urls.origin) return;
  for (const { attrs } of errdex?.route === undefined ? [] : starlightRoute.head) {
    // Starlight's own guess at the address is wrong when build.format is "preserve".
    if (attrs?.rel === "canonical") attrs.href = pageUrl(urls, errdex?.route ?? "");
    if (attrs?.property === "og:url") attrs.content = pageUrl(urls, errdex?.route ?? "");
  }
  starlightRoute.head.push({
    tag: "link",
    attrs: {
      rel: "search",
      type: "application/opensearchdescription+xml",
      title: starlightRoute.siteTitle,
      href: urls.prefix + topFiles.openSearch,
    },
  });
});
