// A profile's characteristics as a ship's figures. Catalogues are typed by hand, so a figure may be odd.
import { formatGuns, gunCount, NO_GUNS, parseGuns } from '../../rules/guns.js';
import { WEAPONS } from '../../rules/terms.js';
import { CARD_FIELDS } from '../ship.js';
import { fold, speller } from '../spelling.js';
import { characteristicsOf, textOf, type Part } from './tree.js';

/** By the names that the catalogues give them. */
export const FIGURE_NAMES = {
  size: 'Size',
  points: 'Ship Points',
  break: 'Break Value',
  knots: 'Rate of Knots',
  turn: 'Turn Angle',
  bow: 'Bow',
  broadside: 'Broadsides',
  stern: 'Stern',
  guns: 'Guns',
} as const;
export type ProfileField = keyof typeof FIGURE_NAMES;

const FIGURES = Object.keys(FIGURE_NAMES) as ProfileField[];
const spellFigure = speller(FIGURES, { ...FIGURE_NAMES, points: 'Ship Points|Structure Points' });
const NOTHING = /^(?:[-–—]*|n\/?a|none)$/i;
const LONGEST = 200;

/** What could be made of a characteristic, and whether that is all that it says. */
type Made = readonly [value: string | undefined, whole: boolean];

function gunsIn(text: string): Made {
  const plain = parseGuns(NOTHING.test(text) ? '-' : text);
  if (plain !== null) return [formatGuns(plain), true];
  const guns = { ...NO_GUNS };
  // What is in brackets is an aside or an alternative, and not more guns.
  for (const [group] of text.replace(/\(.*?\)/g, '').matchAll(/\d+ ?[HLCMR](?![A-Z])/gi)) {
    for (const weapon of WEAPONS) guns[weapon] += parseGuns(group)?.[weapon] ?? 0;
  }
  return [gunCount(guns) > 0 ? formatGuns(guns) : undefined, false];
}

function figureIn(figure: ProfileField, text: string): Made {
  if (figure === 'bow' || figure === 'broadside' || figure === 'stern' || figure === 'guns')
    return gunsIn(text);
  if (text === '') return [undefined, true];
  if (NOTHING.test(text) && figure !== 'size' && figure !== 'points')
    return [figure === 'turn' ? 'free' : '0', true];
  const fits = (value: string | undefined): boolean => CARD_FIELDS[figure].safeParse(value).success;
  if (fits(text)) return [text, true];
  const first = /^(?:\d+(?![\d.,])|[a-z]+)/i.exec(text)?.[0];
  if (first !== undefined && fits(first)) return [first, false];
  // With no size or points there is no ship: these go on to be refused by name.
  return figure === 'size' || figure === 'points' ? [text, true] : [undefined, false];
}

export interface ProfileFigures {
  readonly isFort: boolean;
  readonly values: { readonly [F in ProfileField]?: string };
  /** Characteristics that say more than `values` does. */
  readonly odd: readonly (readonly [name: string, text: string])[];
}

export function figuresOf(profile: Part): ProfileFigures {
  const values: { [F in ProfileField]?: string } = {};
  const odd: [string, string][] = [];
  for (const [name, text] of characteristicsOf(profile)) {
    const figure = spellFigure(name);
    const known = figure !== undefined && values[figure] === undefined && text.length <= LONGEST;
    const [value, whole] = known ? figureIn(figure, text) : [undefined, NOTHING.test(text)];
    if (known && value !== undefined) values[figure] = value;
    if (!whole) odd.push([name, text]);
  }
  const type = textOf(profile, 'typeName') || textOf(profile, 'profileTypeName');
  return { isFort: fold(type).startsWith('fort'), values, odd };
}
