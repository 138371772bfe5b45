// The facts are from the BSData/black-seas catalogues. Four nations also have settings, in fleet-settings.ts.
import type { NationRules } from '../definitions.js';
import type { AbilityEffect, Conditions } from '../grammar.js';
import { EACH_TURN, effect, HEAVY_HULL, OF_THE_LINE, ONCE, STRIKING, testOf } from './phrases.js';

function nation(id: string, name: string, ...effects: readonly AbilityEffect[]): NationRules {
  return { id, name, standing: 'reported', abilities: [], effects };
}

const price = (upgrade: string, cost: number, when: Conditions = {}): AbilityEffect =>
  effect('upgradeCost', cost, { upgrade: [upgrade], ...when });

const OVER_GUNNED_FIRST_RATE = { rate: ['1st'], has: ['overGunned'] } as const;
const GUNBRIGS = { class: ['gunbrig-squadron'] } as const;

export const NATION_RULES: readonly NationRules[] = [
  nation('britain', 'Britain', effect('reroll', 'test', { uses: ONCE })),
  nation(
    'france',
    'France',
    effect('ignore', 'aimHigh', { ammunition: ['chain'] }),
    price('streamlinedHull', 20),
    price('sturdy', 40),
  ),
  nation(
    'spain',
    'Spain',
    effect('veteranPercent', 30),
    price('overGunned', 0, { rate: ['1st'] }),
    effect('testToSetSails', 0, { ...OVER_GUNNED_FIRST_RATE, newSails: ['full'] }),
    effect('forbidden', true, { ...OVER_GUNNED_FIRST_RATE, crew: ['veteran'] }),
    // It offsets `nations.spain.tack`.
    effect('test', 1, { ...testOf('tack'), hasKind: ['famous-ship'] }),
  ),
  nation(
    'usa',
    'United States',
    price('overGunned', 80),
    price('sturdy', 40),
    effect('forbidden', true, { ...OF_THE_LINE, lacks: ['independence', 'ohio', 'north-carolina'] }),
  ),
  nation('portugal', 'Portugal'),
  nation(
    'russia',
    'Russia',
    effect('pointsPercent', -10),
    effect('rerollFailed', true, STRIKING),
    price('overGunned', 80, OF_THE_LINE),
    effect('grant', HEAVY_HULL, OF_THE_LINE),
    effect('forbidden', true, { ...OF_THE_LINE, has: ['streamlinedHull', 'sturdy'] }),
    effect('oneGun', 1, { ...OF_THE_LINE, band: ['long'], uses: EACH_TURN }),
  ),
  nation('sweden', 'Sweden', effect('shallowDraft', true, { size: ['T', 'S', 'M'] })),
  nation('netherlands', 'Netherlands', effect('shallowDraft', true, { rate: ['unrated'] })),
  nation(
    'ottoman-empire',
    'Ottoman Empire',
    effect('oars', true, { rate: ['4th', '5th', '6th', 'unrated'], kind: ['ship', 'merchant'] }),
  ),
  nation(
    'denmark-norway',
    'Denmark-Norway',
    effect('hullCost', 30, GUNBRIGS),
    effect('grant', 'awe-and-fear', GUNBRIGS),
  ),
  nation(
    'barbary-coast',
    'Barbary Coast',
    effect('freeOars', true, { class: ['galley-large', 'galley-small'] }),
  ),
];
