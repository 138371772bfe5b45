// The definitions that every ruleset starts from. Their Portuguese is in text/rules/built-in-words.ts.
import type { Ability, Ammunition, Definitions, Marker, NationRules } from './definitions.js';

/** The battle holds it when the setting `initialBroadside` is on. */
export const INITIAL_BROADSIDE = 'initial-broadside';

const ONCE = { count: 1, per: 'game' } as const;

const ABILITIES: readonly Ability[] = [
  {
    id: INITIAL_BROADSIDE,
    name: 'Initial broadside',
    standing: 'assumed',
    kind: 'other',
    cost: 0,
    effects: [
      { hook: 'toHit', value: 1, when: { position: ['port'] }, uses: ONCE },
      { hook: 'toHit', value: 1, when: { position: ['starboard'] }, uses: ONCE },
    ],
  },
];

function nation(id: string, name: string): NationRules {
  return { id, name, standing: 'reported', abilities: [], effects: [] };
}

const NATIONS: readonly NationRules[] = [
  nation('britain', 'Britain'),
  nation('france', 'France'),
  nation('spain', 'Spain'),
  nation('usa', 'United States'),
  nation('portugal', 'Portugal'),
];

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
  abilities: ABILITIES,
  nations: NATIONS,
  markers: MARKERS,
  ammunition: AMMUNITION,
  classes: [],
  criticals: [],
  toHitRows: [],
  battle: [],
};
