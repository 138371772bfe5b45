import { expect, test } from 'vitest';
import { blue, chart, FAR } from '../../../test/support/battle.js';
import { readRecord, writeRecord } from './record.js';

const { record } = chart([blue('A', 10, 10), FAR]).game;

test('a record’s file keeps the sides that the computer plays', () => {
  const captains = [{ side: 'red', captain: 'expert' }];
  expect(readRecord(writeRecord(record, captains))).toMatchObject({ record, captains });
});

test('it has no such key when people play every side', () => {
  expect(writeRecord(record, [])).not.toContain('captains');
});
