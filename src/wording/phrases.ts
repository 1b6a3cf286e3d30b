/*
 * The interface's words are tables of phrases, which a site may translate. They are written as Starlight's own are:
 * {{name}} is filled in, and a phrase with `one` and `other` is chosen by its {{count}}.
 */

type Plural = { one: string; other: string };
type Table = { [name: string]: string | Plural | Table };

type NamesIn<Text> = Text extends `${string}{{${infer Name}}}${infer Rest}` ? Name | NamesIn<Rest> : never;
type Filled<Names extends string> = (values: Record<Names, string | number>) => string;

/** A table in one language. Each phrase is a string, or a function if it has something to fill in. */
type Words<T> = {
  [Name in keyof T]: T[Name] extends Plural
    ? Filled<NamesIn<T[Name]["other"]> | "count">
    : T[Name] extends `${string}{{${string}`
      ? Filled<NamesIn<T[Name]>>
      : T[Name] extends string
        ? string
        : Words<T[Name]>;
};

// Node and Vite each load a copy of this module, and pass tables between them.
const source = Symbol.for("errdex.phrases");

export interface Translatable {
  [source]: { key: string; table: Table };
}

/** A site's own phrases, by their keys. What it lacks stays English. */
export interface Language {
  lang: string;
  phrases: Record<string, string>;
}

const english: Language = { lang: "en", phrases: {} };

const isPlural = (phrase: Plural | Table): phrase is Plural => "one" in phrase && "other" in phrase;

type Values = Record<string, string | number>;

/** One pass, so that nothing in a value is taken for a name. */
const fill = (text: string, values: Values, lang: string) =>
  text.replace(/{{\s*(\w+)\s*}}/g, (whole, name) => values[name]?.toLocaleString(lang) ?? whole);

function wordsOf(key: string, phrase: Table[string], language: Language): unknown {
  const { lang, phrases } = language;
  if (typeof phrase === "string") {
    const text = phrases[key] ?? phrase;
    return phrase.includes("{{") ? (values: Values) => fill(text, values, lang) : text;
  }
  if (!isPlural(phrase)) {
    const entries = Object.entries(phrase).map(([name, inner]) => [name, wordsOf(`${key}.${name}`, inner, language)]);
    return Object.fromEntries(entries);
  }
  return (values: Values) => {
    const other = phrases[`${key}_other`];
    const own = other && (phrases[`${key}_${new Intl.PluralRules(lang).select(Number(values.count))}`] ?? other);
    return fill(own ?? (values.count === 1 ? phrase.one : phrase.other), values, lang);
  };
}

/** A table's words in English. Its keys among a site's translations are `errdex.<area>.<name>`. */
export function phrases<const T extends Table>(area: string, table: T): Words<T> & Translatable {
  const key = `errdex.${area}`;
  return { ...(wordsOf(key, table, english) as Words<T>), [source]: { key, table } };
}

const keyOf = (words: Translatable) => words[source].key;

/** Gives the same words in another language. */
export type Translate = (<W extends Translatable>(words: W) => W) & Language;

export const isTranslated = ({ phrases }: Language) => Object.keys(phrases).length > 0;

/** The part of a language that some tables need, as plain data. */
export function partFor(tables: Translatable[], { lang, phrases }: Language): Language {
  const needed = Object.entries(phrases).filter(([key]) => tables.some((table) => key.startsWith(`${keyOf(table)}.`)));
  return { lang, phrases: Object.fromEntries(needed) };
}

export function translator(language = english): Translate {
  const done = new Map<Translatable, unknown>();
  function translate<W extends Translatable>(words: W): W {
    if (!done.has(words)) done.set(words, wordsOf(keyOf(words), words[source].table, language));
    return done.get(words) as W;
  }
  return Object.assign(translate, language);
}

export const inEnglish = translator();

/** A table as it is in a file of translations. */
export function entriesOf(words: Translatable): [key: string, text: string][] {
  const flat = (key: string, phrase: Table[string]): [string, string][] =>
    typeof phrase === "string"
      ? [[key, phrase]]
      : Object.entries(phrase).flatMap(([name, inner]) => flat(key + (isPlural(phrase) ? "_" : ".") + name, inner));
  return flat(keyOf(words), words[source].table);
}
