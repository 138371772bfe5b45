import { NATION_RULES } from '../../rules/abilities/built-in/nations.js';
import { SHIP_CLASSES, type ClassId } from '../../rules/classes.js';
import type { Nation } from '../../rules/terms.js';
import { speller, type Synonyms } from '../spelling.js';
import { CLASS_WORDS, NATION_WORDS } from '../synonyms.js';

export const CLASS_IDS = SHIP_CLASSES.map(({ id }) => id);

const spellClass = speller(CLASS_IDS, CLASS_WORDS);
/** Lists call the cutter large where a small one may be had. */
const spellListed = speller(CLASS_IDS, { cutter: 'cutter large' } satisfies Synonyms<ClassId>);

/** `Large Merchant` is `Merchant (Large)`. */
export function classNamed(name: string): ClassId | undefined {
  const swapped = name.replace(/^(large|small|razeed) (.*)/i, '$2 $1');
  return spellClass(name) ?? spellClass(swapped) ?? spellListed(swapped);
}

const spellNation = speller(
  NATION_RULES.map(({ id }) => id),
  NATION_WORDS,
);

/** One of our nations, or else the name as it is written. */
export function nationNamed(name: string): string {
  return spellNation(name) ?? spellNation(name.replace(/^the |\b(?:royal|navy|fleet)\b/gi, '')) ?? name;
}

const FLEET_WORDS =
  /\b(?:the|royal|navy|fleet|squadron|side|forces?|esquadra|frota|marinha|armada|real|lado|d[aeo]s?)\b/gi;

/** The nation of a title that says no more than whose fleet it is: `French squadron (600 pts)`. */
export function nationIn(title: string): Nation | undefined {
  const words = title
    .slice(0, 100)
    .split(/[(:,]| [-–] /, 1)
    .join();
  return spellNation(words) ?? spellNation(words.replace(FLEET_WORDS, ''));
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}
