import { afterEach, expect, test, vi } from 'vitest';
import { stubLocalStorage } from '../../../test/support/local-storage.js';
import { amend, DEFAULT_RULESET } from '../../rules/ruleset.js';

const HALF_MADE =
  '{"changed":1700000000000,"scenario":{"version":1,"name":"Barra","description":"At dawn.",' +
  '"rules":{"toHit":{"base":6}},"table":{"width":48,"height":36},"wind":"NW","lastTurn":9,' +
  '"goal":{"ship":"lebre","edge":"east"},"islands":[{"x":8,"y":18,"radius":3}],' +
  '"ships":[{"id":"lebre","name":"Lebre","side":"blue","class":"brig","x":8,"y":18,"heading":90,"sails":"full"}]}}';

async function storeWith(stored: Record<string, string>) {
  const { items } = stubLocalStorage(stored);
  return { ...(await import('./store.js')), items };
}

afterEach(() => vi.unstubAllGlobals());

test('a half-made scenario of version 1 opens, and is written as it was', async () => {
  const { scenarios, scenarioUnder, items } = await storeWith({
    'bordada.scenario.a.v1': HALF_MADE,
    'bordada.scenario.b.v1': HALF_MADE.slice(0, 99),
  });
  expect(scenarios.all.get()).toMatchObject([
    {
      id: 'a',
      scenario: {
        description: 'At dawn.',
        ruleset: { rules: { toHit: { base: 6 } } },
        setup: {
          name: 'Barra',
          wind: 315,
          goal: { ship: 'lebre' },
          ships: [{ name: 'Lebre', sails: 'full' }],
        },
      },
    },
  ]);
  expect(scenarioUnder('a', DEFAULT_RULESET)).toMatchObject({ problem: { code: 'one-side' } });
  scenarios.save(scenarios.find('a').scenario, 'a');
  expect(JSON.parse(items.get('bordada.scenario.a.v1')!).scenario).toEqual(JSON.parse(HALF_MADE).scenario);
  expect(items.get('bordada.scenario.b.v1')).toBe(HALF_MADE.slice(0, 99));
});

test('its own rules go on top of those in force, and the same scenario is not saved twice', async () => {
  const { scenarios, draftUnder } = await storeWith({ 'bordada.scenario.a.v1': HALF_MADE });
  const { scenario } = scenarios.find('a')!;
  const house = amend(DEFAULT_RULESET, { 'toHit.base': 4, 'muskets.damage': 1 });
  expect(draftUnder(scenario, house).ruleset.rules).toMatchObject({
    toHit: { base: 6 },
    muskets: { damage: 1 },
  });
  expect(scenarios.saveOnce(scenario).id).toBe('a');
  expect(scenarios.saveOnce({ ...scenario, description: '' }).id).not.toBe('a');
});
