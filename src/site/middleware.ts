import { defineRouteMiddleware } from "@astrojs/starlight/route-data";
import { currentSite } from "./bridge.ts";

export const onRequest = defineRouteMiddleware(({ locals: { starlightRoute, errdex } }) => {
  const { sidebar, urls } = currentSite();
  starlightRoute.sidebar.push(...sidebar(errdex?.route));
  // errdex's pages exist in one language only.
  if (errdex) starlightRoute.head = starlightRoute.head.filter(({ attrs }) => !attrs?.hreflang);
  if (!urls.origin) return;
  starlightRoute.head.push({
    tag: "link",
    attrs: {
      rel: "search",
      type: "application/opensearchdescription+xml",
      title: starlightRoute.siteTitle,
      href: `${urls.prefix}opensearch.xml`,
    },
  });
});
