import { mounts } from "virtual:errdex/mounts";
import { defineRouteMiddleware } from "@astrojs/starlight/route-data";
import { topFiles } from "../../catalog/routes.ts";
import { pageUrl } from "../../catalog/urls.ts";
import { outlineSidebar } from "../outline.ts";
import { translatorFor } from "./page-translator.ts";

/** Adds errdex's part of the sidebar. The rest of a host's page is left as it is. */
export const onRequest = defineRouteMiddleware((context) => {
  const { starlightRoute, errdex } = context.locals;
  for (const { locale, urls, outline } of mounts) {
    if (urls.prefix === errdex?.site.urls.prefix) starlightRoute.sidebar.push(...errdex.site.sidebar(errdex.route));
    else if (outline && locale === (starlightRoute.locale ?? ""))
      starlightRoute.sidebar.push(...outlineSidebar(outline, urls, translatorFor(context)));
  }
  if (!errdex) return;

  const { urls, base, locale } = errdex.site;
  if (locale.unprefixed) starlightRoute.siteTitleHref = base + locale.unprefixed + urls.suffix;
  if (!urls.origin) return;
  for (const { attrs } of errdex.route === undefined ? [] : starlightRoute.head) {
    // Starlight's own guess at the address is wrong when build.format is "preserve".
    if (attrs?.rel === "canonical") attrs.href = pageUrl(urls, errdex.route ?? "");
    if (attrs?.property === "og:url") attrs.content = pageUrl(urls, errdex.route ?? "");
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
