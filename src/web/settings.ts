import { DISTANCE_UNITS, type DistanceUnit } from '../text/figures.js';
import { languageOf, LANGUAGES, type Catalogue, type Language } from '../text/wording.js';
import type { Say, Wording } from '../text/wording.js';
import { readStored, writeStored } from './storage.js';
import { createStore, useStore } from './store.js';

export const THEMES = ['auto', 'light', 'dark'] as const;

export interface Settings {
  readonly language: Language;
  readonly theme: (typeof THEMES)[number];
  readonly unit: DistanceUnit;
}

const KEY = 'bordada.settings.v1';

function stored(): Record<string, unknown> {
  try {
    return { ...(JSON.parse(readStored(KEY) ?? '{}') as object) };
  } catch {
    return {};
  }
}

function initial(): Settings {
  const { language, theme, unit } = stored();
  return {
    language: LANGUAGES.find((each) => each === language) ?? languageOf(navigator.language),
    theme: THEMES.find((each) => each === theme) ?? 'auto',
    unit: DISTANCE_UNITS.find((each) => each === unit) ?? 'ud',
  };
}

export const settings = createStore(initial());

/** Only what the player chose is kept, so that the rest goes on following the browser. */
export function changeSettings(change: Partial<Settings>): void {
  settings.set({ ...settings.get(), ...change });
  writeStored(KEY, JSON.stringify({ ...stored(), ...change }));
}

export function useSettings(): Settings {
  return useStore(settings);
}

/** A catalogue, in the player's language. */
export function useSay<C extends Catalogue>(words: Wording<C>): Say<C> {
  return words(useSettings().language);
}
