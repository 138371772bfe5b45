import { describe, expect, test } from 'vitest';
import { inLanguage } from '../../../text/rules/built-in-words.js';
import { FAMOUS_SHIPS } from '../../famous-ships.js';
import { BUILT_IN } from '../built-in.js';
import { rowOf } from '../definitions.js';
import { conditionsOf } from '../grammar.js';

/** The hooks that play each kind of power. */
const KINDS = {
  hit: ['toHit', 'ignore'],
  test: ['test'],
  reroll: ['reroll', 'rerollMisses', 'rerollAllMisses', 'rerollFailed'],
  steadfast: ['pass'],
  mortal: ['lostOnCritical', 'lostOnMuskets'],
  'enemy-strike': ['enemyTest', 'enemyReroll', 'forceStrike'],
  save: ['save', 'saveNonCritical', 'halve', 'cancelCriticals'],
  damage: ['extraDamage', 'extraDice'],
  boarding: ['fight'],
  speed: ['speed', 'exempt'],
  handling: ['extraTurn', 'mostTurns', 'testToSetSails', 'freeOars'],
  repair: ['repaired', 'freeRepair', 'startDamage', 'cannot'],
  grant: ['grant', 'nationalRules', 'crew'],
};

/** Each power in the catalogues, by its kind if it is played. The sorting into kinds is model-labelled. */
const POWERS = {
  speedy: 'enemy-strike boarding',
  surprise: 'reminder',
  tonnant: 'hit reminder',
  chesapeake: 'enemy-strike',
  hermione: 'speed',
  meshuda: 'grant',
  najaden: 'handling',
  bucentaure: 'handling test',
  formidable: 'hit',
  orient: 'hit reminder',
  redoutable: 'grant',
  agamemnon: 'speed repair',
  bellerophon: 'save',
  colossus: 'hit',
  naiad: 'enemy-strike repair',
  victory: 'test',
  indefatigable: 'enemy-strike',
  'staaten-generaal': 'test',
  'principe-real': 'handling',
  blagodat: 'reroll',
  'st-pavel': 'hit test',
  azov: 'speed save repair',
  mercury: 'grant',
  princesa: 'reminder',
  'santisima-trinidad': 'handling',
  'santa-ana': 'hit',
  argonauta: 'repair test',
  montanes: 'reminder',
  'san-juan-nepomuceno': 'test test',
  carlskrona: 'handling',
  constitution: 'save',
  essex: 'boarding',
  independence: 'grant',
  ohio: 'grant',
  president: 'test',
  congress: 'test',
  niagara: 'damage',
  'john-paul-jones': 'reminder',
  'hasan-pasha': 'reroll',
  hamidou: 'grant grant',
  fischer: 'reroll reminder',
  villeneuve: 'save',
  surcouf: 'grant',
  brueys: 'hit steadfast mortal',
  magon: 'hit test grant',
  infernet: 'steadfast handling',
  pellew: 'reroll steadfast',
  nelson: 'test steadfast reroll mortal',
  collingwood: 'reroll',
  cochrane: 'reminder damage reminder',
  gower: 'grant speed',
  duff: 'test',
  'van-capellan': 'hit',
  niza: 'reroll',
  ushakov: 'test hit reminder steadfast test',
  senyavin: 'test speed',
  lazarev: 'reminder test speed',
  alava: 'hit',
  langara: 'reminder',
  gravina: 'test hit',
  churruca: 'steadfast mortal',
  'af-puke': 'reroll',
  decatur: 'hit boarding',
  lawrence: 'steadfast',
  'lawrence-hold-fast': 'steadfast mortal',
  perry: 'hit test',
};

const ALL = Object.values(POWERS).flatMap((kinds) => kinds.split(' '));
const ofKind = (kind: string) => BUILT_IN.abilities.filter((each) => each.kind === kind);

test('of the 103 powers of 40 famous ships and 28 characters, 91 are played', () => {
  expect([ALL.length, ALL.filter((kind) => kind !== 'reminder').length]).toEqual([103, 91]);
  // Lawrence is in two books, with other powers in each.
  const people = new Set(ofKind('character').map(({ name }) => name.replace(/ \(.*/, '')));
  expect([ofKind('famous-ship').length, people.size]).toEqual([40, 28]);
  expect([...new Set(FAMOUS_SHIPS.map(({ ability }) => ability))].sort()).toEqual(
    ofKind('famous-ship')
      .map(({ id }) => id)
      .sort(),
  );
});

describe.each(Object.entries(POWERS))('%s', (id, listed) => {
  const kinds = listed.split(' ');
  test(`has: ${listed}`, () => {
    const { effects, reminder } = rowOf(BUILT_IN, 'abilities', id);
    expect(reminder !== undefined).toBe(kinds.includes('reminder'));
    for (const kind of kinds.filter((each) => each !== 'reminder')) {
      const playing = effects.filter(({ hook }) => KINDS[kind].includes(hook));
      expect(playing.length, kind).toBeGreaterThanOrEqual(kinds.filter((each) => each === kind).length);
    }
  });
});

test('every built-in effect has only conditions that its hook can judge, and its words are in Portuguese too', () => {
  for (const { id, effects } of [...BUILT_IN.abilities, ...BUILT_IN.nations]) {
    for (const { hook, when = {} } of effects)
      expect(conditionsOf(hook), id).toEqual(expect.arrayContaining(Object.keys(when)));
  }
  const texts = BUILT_IN.abilities.flatMap(({ reminder, effects }) => [
    reminder,
    ...effects.map(({ when }) => when?.asked),
  ]);
  expect(texts.filter((text) => text && inLanguage('pt', text) === text)).toEqual([]);
});
