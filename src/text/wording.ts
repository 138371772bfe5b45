import { isolated } from './bidi.js';

export const LANGUAGES = ['en', 'pt'] as const;
export type Language = (typeof LANGUAGES)[number];

export const LOCALES = { en: 'en-GB', pt: 'pt-PT' } as const satisfies Record<Language, string>;

export type Pair = readonly [en: string, pt: string];

/** Each text in English and in European Portuguese, side by side so that neither can be left out. */
export type Phrases = Readonly<Record<string, Pair>>;

/** `hits_one` and `hits_other` are asked for as `hits`, with a `count`. */
export type KeyOf<C> = keyof C extends infer K
  ? K extends `${infer Stem}_${'one' | 'other'}`
    ? Stem
    : K & string
  : never;

export type Values = Readonly<Record<string, string | number>>;
export type Say<C> = (key: KeyOf<C>, values?: Values) => string;

export interface Wording<C extends Phrases> {
  (language: Language): Say<C>;
  readonly catalogue: C;
}

const PLACEHOLDER = /\{\{([^{}]+)\}\}/g;

const pluralRules: { [L in Language]?: Intl.PluralRules } = {};

/** Portuguese has a third form, for whole millions; written in figures, they read like any other. */
function pluralOf(language: Language, count: number): 'one' | 'other' {
  const rules = (pluralRules[language] ??= new Intl.PluralRules(LOCALES[language]));
  return rules.select(count) === 'one' ? 'one' : 'other';
}

/**
 * Makes a catalogue speak. Each screen and command has its own, so that it loads only its own words.
 * The result is plain text, which whatever shows it escapes.
 */
export function wording<const C extends Phrases>(catalogue: C): Wording<C> {
  const speaker =
    (language: Language): Say<C> =>
    (key, values = {}) => {
      const { count } = values;
      const plural = typeof count === 'number' ? catalogue[`${key}_${pluralOf(language, count)}`] : undefined;
      const text = (plural ?? catalogue[key])?.[LANGUAGES.indexOf(language)] ?? key;
      return text.replace(PLACEHOLDER, (whole, name: string) => {
        const value = values[name];
        return value === undefined ? whole : isolated(String(value));
      });
    };
  const speakers = { en: speaker('en'), pt: speaker('pt') };
  return Object.assign((language: Language) => speakers[language], { catalogue });
}

/** The language for a locale such as `pt-PT` or `pt_BR.UTF-8`; English for any other. */
export function languageOf(locale: string | undefined): Language {
  return /^pt(?![a-z])/i.test(locale ?? '') ? 'pt' : 'en';
}
