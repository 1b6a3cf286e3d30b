import { handedOverSite } from "../bridge.ts";

/** Every page, with the site among its props. */
export async function staticPaths() {
  const site = handedOverSite();
  return (await site.staticPaths()).map((path) => ({ ...path, props: { ...path.props, site } }));
}

/** For the pages that Astro gives no props: the 404 page, and those of a site that hosts the plugin. */
export const siteFor = (locals: App.Locals) => locals.errdex?.site ?? handedOverSite();
