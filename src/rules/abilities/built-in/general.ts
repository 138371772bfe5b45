// Abilities that belong to no one ship or character. The facts are from the BSData/black-seas catalogues.
import type { Ability } from '../definitions.js';
import type { AbilityEffect } from '../grammar.js';
import { effect, HEAVY_HULL, ONCE } from './phrases.js';

/** The battle holds it when the setting `initialBroadside` is on. */
export const INITIAL_BROADSIDE = 'initial-broadside';
/** Every ship holds it. It gives oars and shallow draft to the classes that have them. */
export const HULLS = 'hulls';

function other(
  id: string,
  name: string,
  effects: readonly AbilityEffect[],
  rest: Partial<Ability> = {},
): Ability {
  return { id, name, standing: 'reported', kind: 'other', cost: 0, effects, ...rest };
}

const XEBECS = ['xebec-large', 'xebec-small'];

export const GENERAL_ABILITIES: readonly Ability[] = [
  other(
    INITIAL_BROADSIDE,
    'Initial broadside',
    [
      effect('toHit', 1, { position: ['port'], uses: ONCE }),
      effect('toHit', 1, { position: ['starboard'], uses: ONCE }),
    ],
    { standing: 'assumed' },
  ),
  other('shallow-draft', 'Shallow Draft', [effect('shallowDraft', true)], { kind: 'upgrade', cost: 10 }),
  other('oars', 'Oars', [effect('oars', true)]),
  other(
    'galley',
    'Galley',
    [
      effect('grant', 'oars'),
      effect('grant', 'shallow-draft'),
      effect('freeOars', true),
      effect('ignore', 'underOars'),
    ],
    {
      reminder:
        'Add 1 to the roll for each critical that she takes. When she rams, she takes no test and half the damage.',
    },
  ),
  other(HULLS, 'Oars and draft of the classes', [
    effect('grant', 'galley', { class: ['galley-large', 'galley-small'] }),
    effect('grant', 'oars', { class: [...XEBECS, 'bomb-vessel'] }),
    effect('grant', 'shallow-draft', {
      class: [...XEBECS, 'gunboat-squadron', 'gunbrig-squadron', 'cutter-small'],
    }),
  ]),
  other('flagship', 'Flagship', []),
  other('rules-of-engagement', 'Rules of Engagement', [effect('testToAttack', 0, { targetSmaller: true })], {
    reminder: 'She needs no test against a ship that attacked her first.',
  }),
  other('awe-and-fear', 'Awe and Fear', [
    effect('testToAttack', 0, { ratesAbove: 3 }),
    ...[4, 5, 6].map((ratesAbove) => effect('testToAttack', -1, { ratesAbove })),
  ]),
  // Its lists already count the weaker hulls, and the lack of carronades.
  other('earlier-period', 'Earlier period', [effect('toHit', -1)], {
    reminder: 'Her muskets do 2 damage, not 3.',
  }),
  other(HEAVY_HULL, 'Heavy hull', [effect('speed', -1, { leg: 1 })], { kind: 'national' }),
];
