import { mounts } from "virtual:errdex/mounts";
import type { Address } from "../mount.ts";

/** The lookup that a page's search dialog uses: the page's own, or on a host's page the first of its locale. */
export function siteFor({ errdex, starlightRoute }: App.Locals): Address {
  const site = errdex?.site ?? mounts.find(({ locale }) => locale === (starlightRoute.locale ?? ""));
  if (!site) throw new Error("errdex's search dialog needs its plugin. Add errdex() to Starlight's plugins.");
  return site;
}
