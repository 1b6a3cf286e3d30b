import type { UrlStyle } from "../catalog/urls.ts";
import type { Outline } from "./outline.ts";

/** Where a set of errdex's pages is. There is one for each locale of each use of the plugin. */
export interface Address {
  urls: UrlStyle;
  /** The whole site's base. */
  base: string;
}

/** What the host's own pages know of such a set. It is bundled, since a server may render them long after the build. */
export interface Mount extends Address {
  /** The locale's folder, which is empty for the root locale. */
  locale: string;
  /** What their sidebars list, if anything. */
  outline: Outline | undefined;
}

/** The Astro route of the pages in a folder under the base. */
export const pagePattern = (folder: string) => `${folder && `/${folder}`}/[...errdex]`;
