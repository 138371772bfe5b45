// These files were written in format 1 and must open in every later version. Never write them again.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { play, redo } from '../src/battle/record.js';
import { awaited } from '../src/battle/state.js';
import { readRecord } from '../src/files/record/record.js';

const open = (name) =>
  readRecord(readFileSync(new URL(`fixtures/records/format-1-${name}.json`, import.meta.url)));
const states = ({ ships }) =>
  ships.map(({ id, status, points, x, y, heading, sails }) =>
    [id, status, points, x, y, heading, sails].join(' '),
  );
const scores = (blue, red) => [
  { side: 'blue', score: blue },
  { side: 'red', score: red },
];

it('opens a battle on the chart', () => {
  const { battle } = open('chart');
  expect(battle).toMatchObject({
    turn: 5,
    wind: 90,
    result: { winner: 'red', ending: 'score', scores: scores(39, 43) },
  });
  expect(states(battle)).toEqual([
    'A fighting 9 19.446 9.554 135 light',
    'B sunk 0 11.964 9.999 270 light',
    'C struck 4 9.617 11.384 130 light',
    'D fighting 29 13.444 17.441 50 battle',
    'E sunk 0 6.956 6 90 light',
    'F withdrawn 12 0.352 20 293 light',
  ]);
  expect(battle.ships[0]).toMatchObject({ name: 'Andorinha', spent: ['luck'] });
});

it('opens a game at a real table', () => {
  const { battle } = open('table');
  expect(battle).toMatchObject({ turn: 2, wind: 225, setup: { mode: 'table', lastTurn: null } });
  expect(battle.result).toEqual({ winner: 'blue', ending: 'score', scores: scores(41, 20) });
  expect(states(battle)).toEqual([
    'A fighting 36 0 0 0 battle',
    'K withdrawn 12 0 0 0 battle',
    'B fighting 43 0 0 0 light',
    'C sunk 0 0 0 0 light',
  ]);
});

it('has every kind of event between those two', () => {
  const events = ['chart', 'table'].flatMap((name) =>
    open(name).record.entries.flatMap((entry) => entry.events),
  );
  expect(new Set(events.map(({ type }) => type)).size).toBe(34);
});

it('opens house rules, upgrades and a shot that waits on a lucky ship, and plays on', () => {
  const game = open('lucky');
  expect(game.record.ruleset).toMatchObject({
    name: 'Thursday nights',
    rules: { nationalRules: true, multipliers: { sternRake: 2 } },
    marks: { 'multipliers.sternRake': 'house', 'skill.veteran': 'confirmed' },
  });
  expect(states(game.battle)).toEqual([
    'A fighting 36 8 15 0 battle',
    'B fighting 64 13 15 0 anchored',
    'M fighting 30 20 4 90 battle',
  ]);
  expect(awaited(game.battle)).toMatchObject({ kind: 'luck', ship: 'A', thrown: { kind: 'shot' } });
  expect(play(game, { type: 'luck', ship: 'A', again: false }).game.battle.ships[1].points).toBeLessThan(64);
});

it('opens orders that were undone, and redoes them', () => {
  const game = open('undone');
  expect(states(game.battle)).toEqual(['A fighting 36 8 15 0 battle', 'B fighting 36 13 15 0 battle']);
  expect(game.record.takenBack.map(({ at, order }) => [at, order.aim])).toEqual([
    [2, undefined],
    [2, 'high'],
  ]);
  expect(states(redo(redo(redo(game))).battle)).toEqual([
    'A fighting 36 6.706 19.83 345 battle',
    'B fighting 33 13 15 0 battle',
  ]);
});
