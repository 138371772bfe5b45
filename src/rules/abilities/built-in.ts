// The definitions that every ruleset starts from. Their Portuguese is in text/rules/built-in-words.ts.
import { CHARACTERS } from './built-in/characters.js';
import { FAMOUS_SHIP_ABILITIES } from './built-in/famous-ships.js';
import { GENERAL_ABILITIES } from './built-in/general.js';
import { NATION_RULES } from './built-in/nations.js';
import type { Ammunition, Definitions, Marker } from './definitions.js';

const MARKERS: readonly Marker[] = [
  {
    id: 'entangled',
    name: 'Entangled',
    standing: 'assumed',
    until: 'test',
    effects: [{ hook: 'cannot', value: 'move' }],
  },
];

const LONG_GUNS = ['light', 'heavy'] as const;
const GUNS = [...LONG_GUNS, 'carronade'] as const;
const SPECIAL = { standing: 'assumed', pointBlank: false } as const;

const AMMUNITION: readonly Ammunition[] = [
  { ...SPECIAL, id: 'chain', name: 'Chain shot', weapons: LONG_GUNS, range: 10, aim: 'high', criticalOn: 2 },
  { ...SPECIAL, id: 'grape', name: 'Grape shot', weapons: GUNS, range: 5, eachHit: 1, onHit: 'crew' },
  { ...SPECIAL, id: 'double', name: 'Double shot', weapons: GUNS, range: 8, toHit: -1, damage: 1 },
  {
    ...SPECIAL,
    id: 'red-hot',
    name: 'Red-hot shot',
    weapons: LONG_GUNS,
    onCritical: 'fire',
    kinds: ['fort'],
  },
];

export const BUILT_IN: Definitions = {
  abilities: [...GENERAL_ABILITIES, ...FAMOUS_SHIP_ABILITIES, ...CHARACTERS],
  nations: NATION_RULES,
  markers: MARKERS,
  ammunition: AMMUNITION,
  classes: [],
  criticals: [],
  toHitRows: [],
  battle: [],
};
