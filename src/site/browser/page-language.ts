import { type Language, translator } from "../../wording/phrases.ts";

// A translated page carries the phrases that its scripts need. See Phrases.astro.
const carried = [...document.querySelectorAll("script[data-errdex-phrases]")].map(
  ({ textContent }): Language => JSON.parse(textContent),
);

export const translate = translator({
  lang: carried[0]?.lang ?? "en",
  phrases: Object.assign({}, ...carried.map(({ phrases }) => phrases)),
});
