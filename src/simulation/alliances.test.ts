import { expect, it } from 'vitest';
import { matchOf, withAlliances, withRules, withSea } from '../../test/support/random-games.js';
import { verify } from '../battle/verify.js';
import { readRecord, writeRecord } from '../files/record/record.js';
import { summaryCsv } from '../files/simulation-csv.js';
import { recordGame } from './game.js';
import { playSlice } from './study.js';
import { summaryOf } from './summary.js';

const shortened = (match, lastTurn) => ({ ...match, setup: { ...match.setup, lastTurn } });
const skirmish = (captain) => matchOf('skirmish', { captains: [captain, captain] });

it.each([0, 1])('random game %i of two alliances ends, is stored whole and verifies', (game) => {
  const match = withAlliances(game % 2 === 0 ? skirmish('random') : withSea(skirmish('random')));
  const { record, battle } = recordGame(match, game);
  const read = readRecord(writeRecord(record));
  expect(read.battle.result).toEqual(battle.result);
  expect(battle.result.scores.map(({ allies }) => allies.length)).toEqual([1, 1]);
  expect(verify(read.record)).toBeNull();
});

it.each(['plain', 'expert'])(
  'allied %s captains give the orders that one side’s captain would',
  (captain) => {
    const match = shortened(skirmish(captain), 2);
    const orders = (each) => recordGame(each, 0).record.entries.map(({ order }) => order);
    expect(orders(withAlliances(match))).toEqual(orders(match));
  },
);

it('gives an alliance one share, and each of its captains the win', () => {
  const match = withAlliances(shortened(skirmish('plain'), 4));
  const study = { ...match, against: withRules(match, { opportunityFire: false }) };
  const summary = summaryOf(study, playSlice(study, { from: 0, games: 2 }));
  const total = (rows) => rows.reduce((sum, { wins }) => sum + wins, 0);
  expect(summary.draws).toBeLessThan(2);
  expect(total(summary.bySide)).toBe(2 - summary.draws);
  expect(total(summary.byCaptain)).toBe(2 * total(summary.bySide));
  expect([summary.bySide.length, summary.difference.bySide.length]).toEqual([2, 2]);
  expect(summaryCsv(summary)).toContain('blue + green');
});
