import type { Language } from '../wording.js';

/** The names, reminders and questions of the built-in definitions, by their English. A club's own stay as they were typed. */
export const BUILT_IN_PORTUGUESE: ReadonlyMap<string, string> = new Map([
  ['Initial broadside', 'Primeira bordada'],
  ['Britain', 'Grã-Bretanha'],
  ['France', 'França'],
  ['Spain', 'Espanha'],
  ['United States', 'Estados Unidos'],
  ['Entangled', 'Enredado'],
  ['Chain shot', 'Bala encadeada'],
  ['Grape shot', 'Metralha'],
  ['Double shot', 'Carga dupla'],
  ['Red-hot shot', 'Bala ardente'],
]);

export function inLanguage(language: Language, text: string): string {
  return language === 'pt' ? (BUILT_IN_PORTUGUESE.get(text) ?? text) : text;
}
