// The powers of the famous ships, whose figures are in ../../famous-ships.ts. The facts are from BSData/black-seas.
import type { Rate } from '../../terms.js';
import type { Ability } from '../definitions.js';
import type { AbilityEffect } from '../grammar.js';
import {
  ALL_TESTS,
  AT_BRITISH,
  BROADSIDE,
  effect,
  EXTRA_INCH,
  FIRST,
  HEAVY_HULL,
  ONCE,
  STRIKING,
  testOf,
} from './phrases.js';

/** Her cost is her hull's. No list gives her rate: it is that of the class that her figures are nearest to. */
function famous(
  id: string,
  name: string,
  rate: Rate,
  effects: readonly AbilityEffect[] = [],
  reminder?: string,
): Ability {
  return {
    id,
    name,
    standing: 'reported',
    kind: 'famous-ship',
    cost: 0,
    rate,
    effects,
    ...(reminder && { reminder }),
  };
}

const STRIKE_AGAIN = effect('enemyReroll', true, STRIKING);
const AMERICAN = effect('nationalRules', 'usa');

export const FAMOUS_SHIP_ABILITIES: readonly Ability[] = [
  famous('speedy', 'HMS Speedy', 'unrated', [STRIKE_AGAIN, effect('fight', 1, { attacking: true })]),
  famous(
    'surprise',
    'HMS Surprise/Unité',
    '5th',
    [],
    'Once a game, one ship within 8 UD that has struck fights again, with ship points equal to her break value.',
  ),
  famous(
    'tonnant',
    'Tonnant',
    '3rd',
    [effect('toHit', 1, { belowHalf: true })],
    'Taking her first prize costs her no ship points.',
  ),
  famous('chesapeake', 'USS Chesapeake', '5th', [
    effect('enemyTest', -1, { ...STRIKING, targetKind: ['merchant'] }),
  ]),
  famous('hermione', 'L’Hermione', '5th', [EXTRA_INCH]),
  famous('meshuda', 'Meshuda', '5th', [
    effect('grant', 'sharpshooters'),
    effect('grant', 'privateer'),
    effect('muskets', true),
  ]),
  famous('najaden', 'Najaden', '5th', [effect('extraTurn', 30, { leg: 2, sails: ['battle', 'full'] })]),

  famous('bucentaure', 'Bucentaure', '3rd', [effect('extraTurn', 45), ALL_TESTS]),
  famous('formidable', 'Formidable', '3rd', [
    effect('toHit', 2, { aim: ['low'], fewEnemies: { most: 1, rate: '3rd', within: 20 } }),
  ]),
  famous(
    'orient',
    'L’Orient',
    '1st',
    [effect('toHit', 1, AT_BRITISH)],
    'A natural 1 on her test against a fire blows her up, even if she gave up shooting.',
  ),
  famous('redoutable', 'Redoutable', '3rd', [effect('grant', 'sharpshooters')]),

  famous('agamemnon', 'HMS Agamemnon', '3rd', [EXTRA_INCH, effect('startDamage', 6)]),
  famous('bellerophon', 'HMS Bellerophon', '3rd', [effect('save', 5)]),
  famous('colossus', 'HMS Colossus', '3rd', [
    effect('ignore', 'thirdPosition'),
    effect('ignore', 'fourthPosition'),
  ]),
  famous('naiad', 'HMS Naiad', '5th', [STRIKE_AGAIN, effect('freeRepair', true, { uses: ONCE })]),
  famous('victory', 'HMS Victory', '1st', [effect('test', 1, { reach: 20 })]),
  famous('indefatigable', 'HMS Indefatigable', '4th', [effect('forceStrike', -1, { targetBelowHalf: true })]),

  famous('staaten-generaal', 'Staaten Generaal', '3rd', [effect('test', 1, testOf('fire'))]),
  famous('masudita', 'Masudita', '1st'),
  famous('principe-real', 'Príncipe Real', '2nd', [effect('testToSetSails', 0)]),

  famous('blagodat', 'Blagodat', '1st', [effect('rerollAllMisses', true, { ...BROADSIDE, uses: FIRST })]),
  famous('st-pavel', 'St Pavel', '2nd', [effect('toHit', 1, { targetKind: ['fort'] }), ALL_TESTS]),
  famous('azov', 'Azov', '3rd', [
    effect('exempt', HEAVY_HULL),
    effect('saveNonCritical', 6),
    effect('cannot', 'repair'),
  ]),
  famous('mercury', 'Mercury', 'unrated', [effect('grant', 'oars'), effect('grant', 'shallow-draft')]),

  famous(
    'princesa',
    'La Princesa',
    '5th',
    [],
    'At anchor within 4 UD of a beach, she lands a gun emplacement within 6 UD for every two turns that she does nothing.',
  ),
  famous('santisima-trinidad', 'Santísima Trinidad', '1st', [
    effect('mostTurns', 1),
    effect('testToSetSails', 0, { newSails: ['full'] }),
  ]),
  famous('santa-ana', 'Santa Ana', '1st', [effect('toHit', 1, AT_BRITISH)]),
  famous('argonauta', 'Argonauta', '3rd', [
    effect('test', 2, testOf('repair')),
    effect('repaired', 3, { passed: true }),
    effect('test', 1, testOf('tack')),
  ]),
  famous(
    'montanes',
    'Montañés',
    '3rd',
    [],
    'Spanish ships within 8 UD that have struck fight again. They need no new test until they fire, board or are made to test.',
  ),
  famous('san-juan-nepomuceno', 'San Juan Nepomuceno', '3rd', [ALL_TESTS, effect('test', 2, STRIKING)]),

  famous('carlskrona', 'Carlskrona', 'unrated', [effect('grant', 'oars'), effect('freeOars', true)]),

  famous('constitution', 'USS Constitution', '4th', [effect('halve', true)]),
  famous('essex', 'USS Essex', '5th', [effect('fight', 2)]),
  famous('independence', 'USS Independence', '2nd', [AMERICAN]),
  famous('ohio', 'USS Ohio', '3rd', [AMERICAN]),
  famous('president', 'USS President', '4th', [effect('test', 1, { fleetHas: ['congress'] })]),
  famous('congress', 'USS Congress', '5th', [effect('test', 1, { fleetHas: ['president'] })]),
  famous('niagara', 'USS Niagara', 'unrated', [
    effect('extraDamage', 3, { rake: ['bow', 'stern'], asked: 'On the Great Lakes' }),
  ]),
  famous('united-states', 'USS United States', '4th'),
  famous('north-carolina', 'USS North Carolina', '3rd'),
];
