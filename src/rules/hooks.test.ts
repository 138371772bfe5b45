import { expect, test } from 'vitest';
import { firer, RULES, rulesWith } from '../../test/support/ships.js';
import { bonuses, powerOf } from './hooks.js';

const SPANISH_XEBEC = firer({
  nation: 'spain',
  rig: 'fore-and-aft',
  upgrades: ['grenades', 'trainedMarines', 'lucky'],
});

test('upgrades, nation and rig each count under their own rule', () => {
  expect(bonuses(RULES, SPANISH_XEBEC, 'tack')).toEqual([
    { rule: 'nations.spain.tack', value: -1 },
    { rule: 'rigs.fore-and-aft.tack', value: 2 },
  ]);
  expect(bonuses(RULES, SPANISH_XEBEC, 'fight').map(({ rule }) => rule)).toEqual([
    'upgrades.grenades.fight',
    'upgrades.trainedMarines.fight',
  ]);
});

test('national rules can be switched off, and Portugal has none', () => {
  expect(bonuses(rulesWith({ nationalRules: false }), SPANISH_XEBEC, 'tack')).toEqual([]);
  expect(bonuses(RULES, firer({ nation: 'portugal' }), 'toHit')).toEqual([]);
});

test('a power that is switched off is no power', () => {
  expect(powerOf(RULES, SPANISH_XEBEC, 'luck')).toBe('upgrades.lucky.luck');
  expect(powerOf(rulesWith({ 'upgrades.lucky.luck': false }), SPANISH_XEBEC, 'luck')).toBeNull();
});
