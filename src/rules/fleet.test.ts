import { describe, expect, test } from 'vitest';
import { fleetCost } from './fleet-cost.js';
import { fleetWarnings } from './fleet-warnings.js';
import { makeFleetShip, refit } from './fleet-ship.js';
import { EMPTY_FLEET, shipSpecs, type FleetShip } from './fleet.js';
import { formatGuns } from './guns.js';
import { amend, DEFAULT_RULESET } from './ruleset.js';
import { makeShip } from './ship.js';

const { rules } = DEFAULT_RULESET;
const fleetOf = (...ships: FleetShip[]) => ({ ...EMPTY_FLEET, ships });
const frigate = makeFleetShip(rules, {
  name: 'Tritão',
  class: '5th-rate',
  crew: 'veteran',
  upgrades: ['overGunned', 'sturdy'],
});
const brig = makeFleetShip(rules, { class: 'brig' });

describe('cost', () => {
  test('a crew costs 10 for each started 50, upgrades included', () => {
    expect(frigate.cost).toBe(150 + 100 + 60 + 70);
    expect(makeFleetShip(rules, { class: '5th-rate', crew: 'veteran' }).cost).toBe(180);
    expect(makeFleetShip(rules, { class: 'brig', crew: 'inexperienced' }).cost).toBe(60);
  });

  test('follows the ruleset', () => {
    const house = amend(DEFAULT_RULESET, { 'fleet.crewCost.forEach': 100, 'upgrades.lucky.cost': 25 });
    expect(makeFleetShip(house.rules, { class: 'brig', crew: 'veteran', upgrades: ['lucky'] }).cost).toBe(
      125,
    );
  });

  test('too many upgrades and too high a cost are warnings', () => {
    const fleet = {
      ...fleetOf(frigate, refit(rules, brig, { upgrades: ['lucky', 'grenades'] })),
      extraCost: 30,
    };
    expect(fleetCost(fleet)).toBe(550);
    const slots = { code: 'slots', ship: 1, count: 2, slots: 1 };
    expect(fleetWarnings(rules, { ...fleet, limit: 550 })).toEqual([slots]);
    expect(fleetWarnings(rules, { ...fleet, limit: 500 })).toEqual([
      { code: 'over-limit', cost: 550, limit: 500 },
      slots,
    ]);
  });
});

describe('a refit', () => {
  test('gives what commissioning her so would, and can be taken back', () => {
    const bare = makeFleetShip(rules, { name: 'Tritão', class: '5th-rate' });
    expect(refit(rules, bare, { crew: 'veteran', upgrades: ['overGunned', 'sturdy'] })).toEqual(frigate);
    expect(refit(rules, frigate, { crew: 'regular', upgrades: [] })).toEqual(bare);
  });

  test('keeps her own figures and what else she paid for', () => {
    const famous = makeFleetShip(rules, {
      size: 'XL',
      points: 90,
      crew: 'veteran',
      hullCost: 350,
      cost: 400,
    });
    expect(refit(rules, famous, { upgrades: ['sturdy'] })).toMatchObject({ points: 110, cost: 480 });
  });
});

describe('in play', () => {
  test('no upgrade counts twice, and no later change of the rules alters her', () => {
    const house = amend(DEFAULT_RULESET, { 'upgrades.sturdy.points': 50, 'upgrades.overGunned.heavy': 3 });
    for (const each of [rules, house.rules]) {
      const ship = makeShip(each, shipSpecs(fleetOf(frigate), 'blue')[0]!);
      expect([ship.points, ship.fullPoints, formatGuns(ship.guns.broadside)]).toEqual([56, 56, '3H-2L-1C']);
    }
  });

  test('a ship with fewer points than her class keeps it, and starts undamaged', () => {
    const [spec] = shipSpecs(fleetOf(makeFleetShip(rules, { class: 'galleon', points: 25 })), 'blue');
    expect(makeShip(rules, spec!)).toMatchObject({
      name: 'Galleon',
      class: 'galleon',
      points: 25,
      fullPoints: 25,
    });
  });

  test('ids are unique, within the fleet and beside those taken', () => {
    const fleet = fleetOf(frigate, brig, { ...brig, name: 'Brig 2' }, brig, { ...brig, name: '船' });
    const ids = shipSpecs(fleet, 'blue', ['tritao']).map(({ id }) => id);
    expect(ids).toEqual(['tritao-2', 'brig', 'brig-2', 'brig-3', 'ship']);
  });

  test('she has her own nation or her fleet’s, unless the list does without national rules', () => {
    const fleet = {
      ...fleetOf(brig, { ...brig, nation: 'spain' }, { ...brig, nation: 'Venice' }),
      nation: 'britain',
    };
    const nations = (nationalRules: boolean) =>
      shipSpecs({ ...fleet, nationalRules }, 'a').map(({ nation }) => nation);
    expect(nations(true)).toEqual(['britain', 'spain', null]);
    expect(nations(false)).toEqual([null, null, null]);
  });
});
