import { describe, expect, test } from 'vitest';
import { warningTexts } from '../text/fleet/warnings.js';
import { hasInnate } from './abilities/effects.js';
import { listedShip } from './fleet-prices.js';
import { makeFleetShip, refit, withFlag } from './fleet-ship.js';
import { fleetWarnings } from './fleet-warnings.js';
import { EMPTY_FLEET } from './fleet.js';
import { DEFAULT_RULESET } from './ruleset.js';
import { startingShip } from './starting-ship.js';

const { rules } = DEFAULT_RULESET;

function fleetOf(nation: string, ...ships) {
  const fleet = { ...EMPTY_FLEET, nation };
  return { ...fleet, ships: ships.map((ship) => makeFleetShip(rules, ship, fleet)) };
}

describe('a nation’s prices', () => {
  test.each([
    ['france', { class: '5th-rate', upgrades: ['sturdy', 'streamlinedHull'] }, 210],
    ['usa', { class: '5th-rate', upgrades: ['sturdy', 'overGunned'] }, 270],
    ['spain', { class: '1st-rate', upgrades: ['overGunned'] }, 450],
    ['spain', { class: '2nd-rate', upgrades: ['overGunned'] }, 500],
    ['spain', { class: '2nd-rate', crew: 'veteran' }, 520],
    ['russia', { class: '3rd-rate-small', upgrades: ['overGunned'] }, 330],
    ['russia', { class: '4th-rate', upgrades: ['overGunned'] }, 290],
    ['denmark-norway', { class: 'gunbrig-squadron' }, 30],
    ['britain', { abilities: ['victory', 'nelson'] }, 610],
    ['britain', { class: 'merchant-large', abilities: ['gower'], crew: 'veteran' }, 140],
  ])('in %s, %j costs %d', (nation, ship, cost) => expect(fleetOf(nation, ship).ships[0].cost).toBe(cost));

  test('follow a change of nation, and leave what is her own', () => {
    const fleet = fleetOf(
      'britain',
      { class: 'brig', upgrades: ['sturdy'] },
      { class: 'brig', upgrades: ['sturdy'], cost: 145 },
    );
    const french = withFlag(rules, fleet, { nation: 'france' });
    expect(french.ships.map(({ cost }) => cost)).toEqual([120, 125]);
    expect(withFlag(rules, french, { nationalRules: false }).ships).toEqual(fleet.ships);
  });

  test('pay back no more than her list paid', () => {
    const fleet = fleetOf(
      'france',
      { class: 'brig', upgrades: ['lucky'], cost: 80 },
      { class: 'brig', upgrades: ['sturdy'], cost: 140 },
    );
    expect(fleet.ships.map((ship) => refit(rules, ship, { upgrades: [] }, fleet).cost)).toEqual([80, 80]);
  });
});

test('a famous ship has her own figures and a veteran crew, and upgrades add to them', () => {
  expect(fleetOf('', { abilities: ['victory'], upgrades: ['sturdy'] }).ships).toMatchObject([
    { type: 'HMS Victory', size: 'XL', points: 135, break: 20, crew: 'veteran', hullCost: 550, cost: 610 },
  ]);
});

test('a Russian ship loses a tenth of her points in play, and not on her list', () => {
  const [ship] = fleetOf('russia', { class: '3rd-rate-large' }).ships;
  expect([ship.points, startingShip(rules, listedShip(rules, ship, 'russia')).points]).toEqual([74, 66]);
});

test.each([
  [null, 'galley-small', 'oars', true],
  [null, 'gunboat-squadron', 'shallowDraft', true],
  [null, 'brig', 'shallowDraft', false],
  ['sweden', '5th-rate', 'shallowDraft', true],
  ['netherlands', '5th-rate', 'shallowDraft', false],
  ['netherlands', 'brig', 'shallowDraft', true],
  ['ottoman-empire', '4th-rate', 'oars', true],
  ['ottoman-empire', '3rd-rate-small', 'oars', false],
])('of %s, a %s has %s: %s', (nation, id, hook, has) => {
  expect(hasInnate(rules, listedShip(rules, makeFleetShip(rules, { class: id }), nation), hook)).toBe(has);
});

describe('a list is warned of', () => {
  test.each([
    ['usa', [{ class: '3rd-rate-large' }], ['forbidden']],
    ['usa', [{ abilities: ['ohio'] }], []],
    ['spain', [{ class: '1st-rate', upgrades: ['overGunned'], crew: 'veteran' }], ['forbidden']],
    ['russia', [{ class: '2nd-rate', upgrades: ['sturdy'] }], ['forbidden']],
    ['russia', [{ class: 'brig', upgrades: ['sturdy'] }], []],
    ['france', [{ abilities: ['victory', 'nelson'] }], ['only', 'only']],
    ['', [{ abilities: ['victory', 'nelson'] }], []],
    ['britain', [{ class: 'brig', abilities: ['gower'] }], ['only']],
    [
      'britain',
      [
        { class: 'brig', abilities: ['duff'] },
        { class: 'sloop', abilities: ['duff'] },
      ],
      ['twice'],
    ],
    ['britain', [{ class: 'brig', upgrades: ['lucky'], abilities: ['shallow-draft'] }], ['slots']],
    ['britain', [{ class: 'brig', abilities: ['night-gunners'] }], ['unknown-ability']],
  ])('%s, %j: %j', (nation, ships, codes) => {
    const fleet = fleetOf(nation, ...ships);
    expect(fleetWarnings(rules, fleet).map(({ code }) => code)).toEqual(codes);
    for (const language of ['en', 'pt'])
      expect(warningTexts(language, rules, fleet).join()).not.toMatch(/undefined|\{\{|\(\)/);
  });
});
