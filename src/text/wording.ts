import { createInstance } from 'i18next';
import { isolated } from './bidi.js';

export const LANGUAGES = ['en', 'pt'] as const;
export type Language = (typeof LANGUAGES)[number];

export const LOCALES = { en: 'en-GB', pt: 'pt-PT' } as const satisfies Record<Language, string>;

export type Pair = readonly [en: string, pt: string];

/** Each text in English and in European Portuguese, side by side so that neither can be left out. */
export type Catalogue = Readonly<Record<string, Pair>>;

/** `hits_one` and `hits_other` are asked for as `hits`, with a `count`. */
export type KeyOf<C> = keyof C extends infer K
  ? K extends `${infer Stem}_${'one' | 'other'}`
    ? Stem
    : K & string
  : never;

export type Values = Readonly<Record<string, string | number>>;
export type Say<C> = (key: KeyOf<C>, values?: Values) => string;

export interface Wording<C extends Catalogue> {
  (language: Language): Say<C>;
  readonly catalogue: C;
}

const i18n = createInstance();
void i18n.init({
  initAsync: false,
  resources: {},
  fallbackLng: false,
  keySeparator: false,
  nsSeparator: false,
  // The result is plain text, which whatever shows it escapes. All that a value needs here is to keep its place.
  interpolation: { escapeValue: true, escape: isolated },
});

let catalogues = 0;

/** Makes a catalogue speak. Each screen and command has its own, so that it loads only its own words. */
export function wording<const C extends Catalogue>(catalogue: C): Wording<C> {
  const namespace = `catalogue${catalogues++}`;
  const speakers: { [L in Language]?: Say<C> } = {};
  const learn = (language: Language): Say<C> => {
    const column = LANGUAGES.indexOf(language);
    const texts = Object.fromEntries(Object.entries(catalogue).map(([key, pair]) => [key, pair[column]]));
    // Portuguese has a third plural form, for whole millions; written in figures, they read like any other.
    for (const [key, text] of Object.entries(texts)) texts[key.replace(/_other$/, '_many')] = text;
    i18n.addResourceBundle(LOCALES[language], namespace, texts);
    const translate = i18n.getFixedT(LOCALES[language], namespace);
    // Under `replace`, a value cannot be taken for one of i18next's options.
    return (key, values = {}) => {
      const { count } = values;
      return translate(
        String(key),
        typeof count === 'number' ? { replace: values, count } : { replace: values },
      );
    };
  };
  return Object.assign((language: Language) => (speakers[language] ??= learn(language)), { catalogue });
}

/** The language for a locale such as `pt-PT` or `pt_BR.UTF-8`; English for any other. */
export function languageOf(locale: string | undefined): Language {
  return /^pt(?![a-z])/i.test(locale ?? '') ? 'pt' : 'en';
}
