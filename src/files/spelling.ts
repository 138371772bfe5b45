import { distance } from 'fastest-levenshtein';
import { LIMITS } from '../rules/limits.js';

/** What is left of a word without its case, accents, spaces and punctuation: `5th Rate` is `5th-rate`. */
export function fold(word: string): string {
  return word
    .slice(0, LIMITS.nameLength)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f\s!-/:-@[-`{-~\u2010-\u201f]/g, '');
}

/** Other words for each of a list's, with `|` between them. */
export type Synonyms<T extends string> = { readonly [K in T]?: string };

/** Finds a word of the list by any spelling of it, or of a synonym. */
export function speller<T extends string>(
  words: readonly T[],
  synonyms: Synonyms<T> = {},
): (written: string) => T | undefined {
  let known: Map<string, T> | undefined;
  return (written) => {
    if (words.includes(written as T)) return written as T;
    known ??= new Map(
      words.flatMap((word) =>
        [word, ...(synonyms[word]?.split('|') ?? [])].map((each) => [fold(each), word]),
      ),
    );
    return known.get(fold(written));
  };
}

const sorted = (word: string): string => [...word].sort().join('');

/** Swapped letters are one slip, and so is a word cut short or lacking its start (`rake` for `multipliers.rake`). */
function slips(written: string, word: string): number {
  const edits = distance(written, word);
  if (edits === 2 && sorted(written) === sorted(word)) return 1;
  const [short, long] = written.length < word.length ? [written, word] : [word, written];
  const isPart = short.length > 2 && (long.startsWith(short) || long.endsWith(short));
  return isPart ? Math.min(edits, 1.5) : edits;
}

/** The words that `written` is the first part of: `3rd Rate` is that of three classes. */
export function completions(written: string, words: readonly string[]): string[] {
  const folded = fold(written);
  return words.filter((word) =>
    [...word.matchAll(/-/g)].some(({ index }) => fold(word.slice(0, index)) === folded),
  );
}

/** The word that was most likely meant; null if none is close. */
export function nearest(written: string, words: readonly string[]): string | null {
  const folded = fold(written);
  let best: string | null = null;
  let least = Math.max(1, folded.length / 2) + 0.1;
  for (const word of words) {
    const count = slips(folded, fold(word));
    if (count < least && count < Math.max(folded.length, word.length)) [best, least] = [word, count];
  }
  return best;
}
