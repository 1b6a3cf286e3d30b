import { UserError } from "../diagnostics/user-error.ts";
import { badgeWords } from "./badges.ts";
import { copyWords } from "./copy-words.ts";
import { fateWords, kindLabels } from "./fates.ts";
import { codePageWords, markLabels, migrationSections, navigationWords, sectionWords } from "./labels.ts";
import { pageWords } from "./lookup-page-words.ts";
import { answerWords } from "./lookup-words.ts";
import { citeWords, mapPhrases } from "./map-words.ts";
import { noteWords } from "./note-words.ts";
import { entriesOf, inEnglish, type Translate, translator } from "./phrases.ts";
import { retiredWords } from "./retired-words.ts";
import { filterWords, indexWords, rangeWords, retryWords } from "./table-words.ts";
import { totalsWords } from "./totals-words.ts";

/** Every phrase that a site can translate, by its key. */
export const englishPhrases: Record<string, string> = Object.fromEntries(
  [
    ...[sectionWords, codePageWords, badgeWords, markLabels, copyWords, navigationWords, pageWords, answerWords],
    ...[filterWords, indexWords, retryWords, rangeWords, migrationSections, kindLabels, mapPhrases, citeWords],
    ...[totalsWords, fateWords, retiredWords, noteWords],
  ].flatMap(entriesOf),
);

const isKnown = (key: string) => key.replace(/_(zero|two|few|many)$/, "_other") in englishPhrases;

/** The words of a locale, given all of its translations, Starlight's and other plugins' among them. */
export function translatorOf(lang: string, translations: Record<string, string>): Translate {
  const own = Object.entries(translations).filter(([key, text]) => key.startsWith("errdex.") && text);
  const [unknown] = own.find(([key]) => !isKnown(key)) ?? [];
  if (unknown) {
    throw new UserError(
      `The translations for "${lang}" have ${unknown}, which is no phrase of errdex's. Take the keys from errdex/translations/en.json.`,
      1,
    );
  }
  // Starlight hands back the English that errdex gave it. A plural's forms stay together.
  const changed = lang === "en" ? own.filter(([key, text]) => text !== englishPhrases[key] || key.includes("_")) : own;
  const isEnglish = changed.every(([key, text]) => text === englishPhrases[key]);
  return isEnglish ? inEnglish : translator({ lang, phrases: Object.fromEntries(changed) });
}
