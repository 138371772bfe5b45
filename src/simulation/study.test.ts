import { expect, it } from 'vitest';
import { matchOf, withRules, withThreeSides } from '../../test/support/random-games.js';
import { newGame, play } from '../battle/record.js';
import { reportOf } from '../battle/report.js';
import { summaryCsv } from '../files/simulation-csv.js';
import { captainOf, recordGame } from './game.js';
import { addFindings, noFindings, playSlice } from './study.js';
import { summaryOf } from './summary.js';

const sum = (list) => list.reduce((a, b) => a + b, 0);
const summary = (match, games, against = null) =>
  summaryOf({ ...match, against }, playSlice({ ...match, against }, { from: 0, games }));
const duel = matchOf('brig-duel', { captains: ['plain', 'random'] });

it('swaps two captains every game, and moves three round', () => {
  const bySide = (captains, game) =>
    captains.map((_, side) => captains[captainOf({ captains }, game, side)]).join('');
  expect([0, 1, 2].map((game) => bySide(['a', 'b'], game))).toEqual(['ab', 'ba', 'ab']);
  expect([0, 1, 2, 3].map((game) => bySide(['a', 'b', 'c'], game))).toEqual(['abc', 'cab', 'bca', 'abc']);
});

it('gives each side’s ships to the captain whose turn it is to have them', () => {
  const match = { ...duel, captains: ['sitter', 'plain'] };
  const anchored = (game) =>
    recordGame(match, game).record.entries.find(({ order }) => order.sails === 'anchored').order.ship;
  expect([anchored(0), anchored(1)]).toEqual(match.setup.ships.map(({ id }) => id));
});

it('rolls the dice that the page would for the same orders', () => {
  const { record } = recordGame(matchOf('skirmish'), 3);
  let game = newGame(record.ruleset, record.setup, record.seed);
  for (const { order } of record.entries) game = play(game, order).game;
  expect(game.record).toEqual(record);
});

it('plays other games for another seed or number', () => {
  const games = [recordGame(duel, 0), recordGame(duel, 2), recordGame({ ...duel, seed: 'other' }, 0)];
  expect(new Set(games.map(({ record }) => JSON.stringify(record.entries))).size).toBe(3);
});

it('adds slices, in any order, up to the whole', () => {
  const study = { ...duel, against: withRules(duel, { 'toHit.base': 3 }) };
  const findings = noFindings();
  for (const [from, games] of [
    [7, 13],
    [0, 1],
    [1, 6],
  ])
    addFindings(findings, playSlice(study, { from, games }));
  expect(findings).toEqual(playSlice(study, { from: 0, games: 20 }));
});

it('counts what the records of the same games say', () => {
  const match = withThreeSides(matchOf('skirmish', { captains: ['plain', 'plain'] }));
  const games = [0, 1, 2, 3, 4, 5].map((game) => recordGame(match, game));
  const reports = games.map(({ record }) => reportOf(record));
  const found = summary(match, games.length);
  expect(found.orders).toBe(sum(games.map(({ record }) => record.entries.length)));
  expect(found.turns.mean).toBe(sum(games.map(({ battle }) => battle.turn)) / games.length);
  expect(sum(found.wins) + found.draws).toBe(games.length);
  for (const { side, wins } of found.bySide)
    expect(wins).toBe(games.filter(({ battle }) => battle.result.winner === side).length);
  found.ships.forEach(({ dealt, taken, lost }, at) => {
    expect(dealt).toBe(sum(reports.map((report) => report[at].dealt)));
    expect(taken).toBe(sum(reports.map((report) => report[at].taken)));
    expect(lost).toBe(reports.filter((report) => report[at].lost).length);
  });
  const struck = reports.flat().filter(({ lost }) => lost?.how === 'struck' && lost.cause === 'shot');
  expect(found.losses).toContainEqual({ how: 'struck', cause: 'shot', ships: struck.length });
  expect(sum(found.ships.map(({ dealt }) => dealt))).toBeLessThanOrEqual(
    sum(found.ships.map(({ taken }) => taken)),
  );
});

it('does not count a ship that reaches her goal as lost', () => {
  const match = matchOf('convoy', { captains: ['plain', 'plain'] });
  const { endings, ships, losses } = summary(match, 12);
  const { games: escapes } = endings.find(({ ending }) => ending === 'goal');
  expect(ships.find(({ id }) => id === match.setup.goal.ship).lost).toBeLessThanOrEqual(12 - escapes);
  expect(losses.filter(({ how }) => how === 'withdrew')).toEqual([]);
});

it('credits wins to the captain, on whichever side', () => {
  const { wins, bySide } = summary(matchOf('skirmish', { captains: ['random', 'plain'] }), 20);
  expect(wins[1]).toBeGreaterThan(15);
  expect(Math.min(bySide[0].wins, bySide[1].wins)).toBeGreaterThan(5);
});

it('finds no difference between a ruleset and itself', () => {
  const { against, difference, wins } = summary(duel, 10, duel);
  expect(against.wins).toEqual(wins);
  expect(difference.turns).toEqual({ value: 0, low: 0, high: 0 });
  expect(difference.bySide[0]).toEqual({
    value: 0,
    low: expect.closeTo(-0.1633, 3),
    high: expect.closeTo(0.1633, 3),
  });
});

it('finds the difference that a rule makes', () => {
  const even = matchOf('brig-duel', { captains: ['plain', 'plain'] });
  const ships = even.setup.ships.with(0, { ...even.setup.ships[0], crew: 'veteran' });
  const fair = withRules({ ...even, setup: { ...even.setup, ships } }, { 'toHit.veteran': -4 });
  const { bySide, against, difference } = summary(fair, 60, withRules(fair, { 'toHit.veteran': 4 }));
  expect(difference.bySide[0].value).toBeCloseTo((against.bySide[0].wins - bySide[0].wins) / 60);
  expect(difference.bySide[0].low).toBeGreaterThan(0);
  expect(difference.bySide[1].high).toBeLessThan(0);
});

it('keeps a name that looks like a formula as text in CSV, and a negative figure as a number', () => {
  const ships = duel.setup.ships.map((ship, at) => ({
    ...ship,
    id: ['=SUM(A1)', '@a,"b"\nc'][at],
    side: ['+1', 'a;=1'][at],
  }));
  const match = { ...duel, setup: { ...duel.setup, ships } };
  const csv = summaryCsv(summary(match, 2, match));
  expect(csv).toMatch(/^base,ship-dealt,"?'=SUM\(A1\)"?,\d+,/m);
  expect(csv).toContain(`base,ship-dealt,"'@a,""b""\nc",`);
  expect(csv).toContain('base,side-wins,"a;=1",');
  expect(csv).toMatch(/^difference,side-wins,"?'\+1"?,,0,-0\.489991,0\.489991\r?$/m);
});
