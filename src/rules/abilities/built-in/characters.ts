// The facts are from the BSData/black-seas catalogues.
import { NO_GUNS } from '../../guns.js';
import type { Ability } from '../definitions.js';
import type { AbilityEffect } from '../grammar.js';
import {
  ALL_TESTS,
  AT_BRITISH,
  AT_PRIVATEERS,
  BROADSIDE,
  EACH_TURN,
  effect,
  EXTRA_INCH,
  FIRST,
  HEAVY_HULL,
  ONCE,
  STRIKING,
} from './phrases.js';

function character(
  id: string,
  name: string,
  nations: string,
  cost: number,
  effects: readonly AbilityEffect[],
  rest: Partial<Ability> = {},
): Ability {
  return {
    id,
    name,
    standing: 'reported',
    kind: 'character',
    cost,
    effects,
    ...rest,
    only: { nation: nations.split(' '), ...rest.only },
  };
}

const NEVER_STRIKES = effect('pass', true, STRIKING);
const UNTIL_HE_FALLS = [NEVER_STRIKES, effect('lostOnCritical', 1)];
const ON_HIS_OWN = [ALL_TESTS, effect('ignoresFriends', true), effect('exempt', HEAVY_HULL)];
const ON_THE_LAKES = { asked: 'On a lake of the United States' };

export const CHARACTERS: readonly Ability[] = [
  character('john-paul-jones', 'John Paul Jones', 'usa russia', 30, [], {
    reminder:
      'Below half her ship points, he may board a ship that has struck and command her instead. She goes to half her ship points.',
  }),
  character('hasan-pasha', 'Hasan Pasha', 'ottoman-empire barbary-coast', 50, [
    effect('reroll', 'test', { reach: 'fleet', uses: ONCE }),
  ]),
  character('hamidou', 'Hamidou', 'barbary-coast', 50, [
    effect('grant', 'lucky'),
    effect('grant', 'privateer', { reach: 8 }),
  ]),
  character(
    'fischer',
    'Fischer',
    'denmark-norway',
    40,
    [effect('reroll', 'shot', { ...BROADSIDE, uses: FIRST })],
    {
      reminder:
        'Below half her ship points, he may move to the nearest friend within 20 UD, which then has his re-roll.',
    },
  ),

  character('villeneuve', 'Villeneuve', 'france', 50, [effect('cancelCriticals', true, { uses: EACH_TURN })]),
  character('surcouf', 'Surcouf', 'france', 40, [
    effect('grant', 'privateer'),
    effect('grant', 'privateer', { reach: 'fleet', rate: ['5th', '6th', 'unrated'] }),
  ]),
  character('brueys', 'Brueys', 'france', 40, [
    effect('toHit', 1, { ...BROADSIDE, uses: ONCE }),
    ...UNTIL_HE_FALLS,
  ]),
  character('magon', 'Magon', 'france', 50, [
    effect('toHit', 1, { aim: ['low'], ...AT_BRITISH }),
    ALL_TESTS,
    effect('grant', 'rules-of-engagement'),
    effect('grant', 'awe-and-fear'),
  ]),
  character('infernet', 'Infernet', 'france', 40, [
    effect('pass', true, { ...STRIKING, uses: { ...ONCE, count: 3 } }),
    effect('extraTurn', 30, { leg: 0, sails: ['light'] }),
  ]),

  character('pellew', 'Pellew', 'britain', 50, [
    effect('reroll', 'test', { uses: EACH_TURN }),
    NEVER_STRIKES,
  ]),
  character('nelson', 'Nelson', 'britain', 60, [
    effect('test', 1, { reach: 20, nation: ['britain'] }),
    NEVER_STRIKES,
    effect('rerollMisses', 1),
    effect('lostOnMuskets', 2, { targetHas: ['sharpshooters'] }),
  ]),
  character('collingwood', 'Collingwood', 'britain', 40, [
    effect('reroll', 'shot', { reach: 10, nation: ['britain'], ...BROADSIDE, uses: FIRST }),
  ]),
  character(
    'cochrane',
    'Cochrane',
    'britain',
    70,
    [
      effect('extraDice', { ...NO_GUNS, carronade: 1 }, { ...BROADSIDE, ratesAbove: 1 }),
      effect('extraDice', { ...NO_GUNS, heavy: 1 }, { ...BROADSIDE, ratesAbove: 2 }),
    ],
    {
      reminder:
        'She flies a false flag: no one may fire at her until she has fired. With no enemy within 8 UD, she must steer for one.',
    },
  ),
  character('gower', 'Gower', 'britain', 50, [effect('crew', 'veteran'), EXTRA_INCH], {
    only: { kind: ['merchant'] },
  }),
  character('duff', 'Duff', 'britain', 40, [ALL_TESTS]),

  character('van-capellan', 'van Capellan', 'netherlands', 50, [
    effect('toHit', 1, { reach: 'fleet', ...AT_PRIVATEERS }),
  ]),
  character('niza', 'Marquês de Niza', 'portugal', 50, [
    effect('rerollFailed', true, { reach: 8, uses: FIRST }),
  ]),

  character(
    'ushakov',
    'Ushakov',
    'russia',
    70,
    [
      effect('test', 1, { reach: 20 }),
      effect('toHit', 1, { targetHas: ['flagship'] }),
      NEVER_STRIKES,
      effect('test', 1, { reach: 20, ...STRIKING }),
    ],
    { reminder: 'Ships in a line with his have +1 to hit the ship that he fires at.' },
  ),
  character('senyavin', 'Senyavin', 'russia', 30, ON_HIS_OWN),
  character('lazarev', 'Lazarev', 'russia', 50, ON_HIS_OWN, {
    reminder:
      'If she leaves the table, she may come back anywhere on that edge; on a next edge after 2 turns, or the far edge after 3.',
  }),

  character('alava', 'Álava', 'spain', 30, [effect('toHit', 1, { reach: 20, ...AT_PRIVATEERS })]),
  character('langara', 'Lángara', 'spain', 30, [], {
    reminder: 'His ship is placed last, on any edge of the table.',
  }),
  character('gravina', 'Gravina', 'spain', 50, [
    effect('test', 1, { reach: 16, nation: ['spain'] }),
    effect('toHit', 1, AT_PRIVATEERS),
  ]),
  character('churruca', 'Churruca', 'spain', 30, UNTIL_HE_FALLS),

  character('af-puke', 'af Puke', 'sweden', 30, [effect('rerollMisses', 1), effect('reroll', 'test')], {
    uses: EACH_TURN,
  }),

  character('decatur', 'Decatur', 'usa', 30, [
    effect('toHit', 1, AT_PRIVATEERS),
    effect('fight', 2, AT_PRIVATEERS),
  ]),
  character('lawrence', 'Lawrence', 'usa', 10, [NEVER_STRIKES]),
  character('lawrence-hold-fast', 'Lawrence (Hold Fast)', 'usa', 40, UNTIL_HE_FALLS),
  character('perry', 'Perry', 'usa', 40, [effect('toHit', 1, ON_THE_LAKES), effect('test', 1, ON_THE_LAKES)]),
];
