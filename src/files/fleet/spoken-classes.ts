// Classes as people say them: "frigate", "nau de 74", "64-gun". What is found here is a guess, and must be told.
import type { ClassId } from '../../rules/classes.js';
import { LIMITS } from '../../rules/limits.js';
import { fold, nearest } from '../spelling.js';
import { CLASS_WORDS } from '../synonyms.js';
import { CLASS_IDS } from './names.js';

const OF_THE_LINE: readonly ClassId[] = [
  '3rd-rate-large',
  '3rd-rate-small',
  '2nd-rate',
  '1st-rate',
  '4th-rate',
];

/** Without accents. The first line that matches counts, and its likeliest class comes first. */
const TYPES: readonly (readonly [words: string, classes: readonly ClassId[]])[] = [
  ['heavy frigate|large frigate|super frigate|fragata pesada|fragata grande', ['4th-rate', '5th-rate']],
  ['light frigate|small frigate|fragata ligeira|fragata pequena|post ship', ['6th-rate', '5th-rate']],
  ['frigate|fragata', ['5th-rate', '6th-rate', '4th-rate', '4th-rate-razeed']],
  ['three decker|3 decker|tres pontes|tres cobertas', ['1st-rate', '2nd-rate']],
  [
    'ship of the line|ships of the line|line of battle|two decker|2 decker|sol|nau|navio de linha',
    OF_THE_LINE,
  ],
  ['razee|razeed|rebaixada', ['3rd-rate-razeed', '4th-rate-razeed']],
  ['corvette|corveta', ['6th-rate', 'sloop']],
  ['gunbrig|gun brig|brigue canhoneira', ['gunbrig-squadron', 'large-gunbrig']],
  ['gunboat|gun boat|canhoneira', ['gunboat-squadron']],
  ['brig|brigue|brigantine|bergantim|bergantins', ['brig']],
  ['sloop|sloop of war|chalupa', ['sloop']],
  ['schooner|escuna|goleta', ['schooner']],
  ['cutter|cuter|lugger|lugre', ['cutter', 'cutter-small']],
  ['indiaman|indiamen|east indiaman', ['merchant-large']],
  ['merchant|merchantman|merchantmen|transport|mercante|charrua', ['merchant-small', 'merchant-large']],
  ['xebec|chebec|xaveco|chaveco', ['xebec-large', 'xebec-small']],
  ['galley|gale', ['galley-large', 'galley-small']],
  ['bomb|bombarda|bombardeira', ['bomb-ketch', 'bomb-vessel']],
  ['ketch|queche', ['gun-ketch', 'bomb-ketch']],
  ['bark|barque|barca', ['barque']],
  ['tower|martello|torre', ['martello-tower']],
  ['fort|fortress|forte|fortaleza', ['shore-fortress', 'martello-tower']],
  ['battery|batteries|bateria', ['shore-gun-emplacement', 'shore-mortar-emplacement', 'floating-battery']],
];

/** The least guns of each, by the Royal Navy's ratings of about 1800. */
const BY_GUNS: readonly (readonly [number, ClassId])[] = [
  [100, '1st-rate'],
  [90, '2nd-rate'],
  [70, '3rd-rate-large'],
  [60, '3rd-rate-small'],
  [50, '4th-rate'],
  [32, '5th-rate'],
  [20, '6th-rate'],
  [10, 'brig'],
];
const MOST_GUNS = 140;

const RATES = [
  'first|primeira',
  'second|segunda',
  'third|terceira',
  'fourth|quarta',
  'fifth|quinta',
  'sixth|sexta',
].map(
  (words, at) =>
    new RegExp(`\\b(?:${words}|${at + 1} ?(?:st|nd|rd|th|a|o))\\b|^(?:rate )?${at + 1}(?: rate)?$`),
);
const TYPE_PATTERNS = TYPES.map(([words]) => new RegExp(`\\b(?:${words})s?\\b`));
const GUNS = /\b(\d{2,3})(?:s|guns?)?\b/;
const VARIANTS = {
  large: /\b(?:large|big|grande)s?\b/,
  small: /\b(?:small|pequen[ao])s?\b/,
  razeed: /\b(?:razeed?|rebaixada)\b/,
};
const FILLER = /\b(?:rates?|classe?|ships?|navios?|guns?|gunner|pecas|canhoes|de|linha)\b/g;

function plain(text: string): string {
  const letters = text.slice(0, LIMITS.nameLength).normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return letters.replace(/[^\p{L}\d]+/gu, ' ').trim();
}

function classByGuns(text: string): ClassId | undefined {
  const guns = Number(GUNS.exec(text)?.[1]);
  return guns > MOST_GUNS ? undefined : BY_GUNS.find(([least]) => guns >= least)?.[1];
}

/** The classes that the words may mean, the likeliest first. */
export function classesMeant(words: string): ClassId[] {
  const text = plain(words);
  const rate = RATES.findIndex((pattern) => pattern.test(text)) + 1;
  const byGuns = classByGuns(text);
  const byType = TYPES[TYPE_PATTERNS.findIndex((pattern) => pattern.test(text))]?.[1];
  const meant = rate
    ? CLASS_IDS.filter((id) => id.startsWith(String(rate)))
    : (byType ?? (byGuns ? [byGuns] : []));
  const variant = Object.entries(VARIANTS).find(([, pattern]) => pattern.test(text))?.[0];
  const first = meant.find((id) => variant && id.includes(variant)) ?? meant.find((id) => id === byGuns);
  return [...new Set([...(first ? [first] : []), ...meant])];
}

/** Whether the words say a class and nothing more, which `Fort William` and `Nau Catrineta` do not. */
export function isOnlyClass(words: string): boolean {
  const patterns = [...TYPE_PATTERNS, ...RATES, GUNS, ...Object.values(VARIANTS), FILLER];
  const rest = patterns.reduce((text, pattern) => text.replace(pattern, ''), plain(words));
  return rest.trim() === '' && classesMeant(words).length > 0;
}

const EVERY_NAME: readonly (readonly [string, readonly ClassId[]])[] = [
  ...CLASS_IDS.flatMap((id) =>
    [id, ...(CLASS_WORDS[id]?.split('|') ?? [])].map((name) => [name, [id]] as const),
  ),
  ...TYPES.flatMap(([words, classes]) => words.split('|').map((name) => [name, classes] as const)),
];

/** For a search as it is typed, in either language. */
export function findClasses(sought: string): ClassId[] {
  const named = EVERY_NAME.filter(([name]) => fold(name).includes(fold(sought)));
  return [...new Set([...classesMeant(sought), ...named.flatMap(([, classes]) => classes)])];
}

/** What a refusal offers in place of a class that is not known. */
export function likelyClasses(found: string): readonly ClassId[] {
  const meant = classesMeant(found);
  if (meant.length > 0) return meant;
  const closest = nearest(
    found,
    EVERY_NAME.map(([name]) => name),
  );
  return EVERY_NAME.find(([name]) => name === closest)?.[1] ?? [];
}
