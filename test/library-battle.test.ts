import { expect, it } from 'vitest';
import {
  InputError,
  openBattle,
  readRuleset,
  readScenario,
  scenarioNames,
  simulate,
  startBattle,
} from '../src/index.js';

const duel = readScenario('brig-duel');

it('reads a built-in scenario by its name, as data that is a scenario file', () => {
  expect(scenarioNames()).toContain('trafalgar');
  expect(readScenario(JSON.stringify(duel))).toEqual(duel);
  expect(readScenario('brig-duel', { ruleset: readRuleset('striking: false') }).rules).toEqual({
    striking: false,
  });
});

it.each(['plain', 'random'])(
  'plays a battle to its end on the advice of %s, and opens its record',
  (captain) => {
    const battle = startBattle(duel, { seed: 7 });
    for (let order; (order = battle.advise(captain));) expect(battle.give(order).taken).toBe(true);
    expect(battle.state()).toMatchObject({
      awaited: { kind: 'over', ship: null },
      result: { scores: [{}, {}] },
    });
    const opened = openBattle(battle.record());
    expect(opened.state()).toEqual(battle.state());
    expect(opened.verify()).toBeNull();
    expect(openBattle(battle.record().replace('"along":', '"along":1')).verify()).toBeGreaterThan(0);
  },
);

it('changes nothing for an order that it refuses, one undone, or what a caller does to its answers', () => {
  const battle = startBattle(duel, { seed: 7 });
  const order = { type: 'begin' };
  const { events } = battle.give(order);
  const [state, record] = [battle.state(), battle.record()];
  order.type = 'finish';
  events[0].turn = 9;
  expect(battle.give({ type: 'end', ship: 'nobody' })).toEqual({ taken: false, reason: 'unknown-ship' });
  expect(battle.record()).toBe(record);
  expect(battle.give({ type: 'sail', ship: state.awaited.ship }).taken).toBe(true);
  battle.undo();
  expect(battle.state()).toEqual(state);
});

it('simulates, a slice at a time', () => {
  const orders = (more) => simulate(duel, { seed: 1, captains: ['plain'], ...more }).orders;
  expect(orders({ games: 2 }) + orders({ from: 2, games: 3 })).toBe(orders({ games: 5 }));
});

it.each([
  [() => startBattle(duel).give({ type: 'turn', ship: 'A' }), 'missing-key'],
  [() => startBattle(duel).advise('nelson'), 'unknown-choice'],
  [() => startBattle({ ...duel, wind: 10 }), 'unknown-choice'],
  [() => openBattle('{"format": "bord'), 'cut-short'],
  [() => simulate(duel, { games: 0, seed: 1, captains: ['plain'] }), 'out-of-bounds'],
  [() => simulate(duel, { games: 1, seed: 1, captains: [] }), 'captain-count'],
])('throws an InputError for %s', (work, code) => {
  expect(work).toThrow(InputError);
  expect(work).toThrow(expect.objectContaining({ code }));
});
