import type { APIContext } from "astro";
import { translatorOf } from "../../wording/all-phrases.ts";
import type { Translate } from "../../wording/phrases.ts";

const made = new WeakMap<object, Translate>();

/** errdex's words in a page's locale, from Starlight's translations. */
export function translatorFor({
  locals,
  currentLocale = "en",
}: Pick<APIContext, "locals" | "currentLocale">): Translate {
  const translations = locals.t.all();
  const translate = made.get(translations) ?? translatorOf(currentLocale, translations as Record<string, string>);
  made.set(translations, translate);
  return translate;
}
