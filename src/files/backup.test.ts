import { expect, test } from 'vitest';
import { readBackup, writeBackup } from './backup.js';

const backup = {
  saved: 5,
  things: [{ kind: 'fleet', id: 'a', changed: 1, data: 'Trita\u0303o\u00a0II' }],
  games: [],
};
const text = writeBackup(backup);

test('a backup reads back to the letter, also when saved again as UTF-16', () => {
  expect(readBackup(text)).toMatchObject(backup);
  expect(readBackup(Buffer.from(`\ufeff${text}`, 'utf16le'))).toMatchObject(backup);
});

test.each([
  ['cut-short', text.slice(0, -20)],
  ['later-version', text.replace('"version":1', '"version":2,"campaigns":[]')],
  ['expected things[1].changed', text.replace('"changed":1', '"changed":"today"')],
])('a bad backup is refused by its cause: %s', (message, bad) => {
  expect(() => readBackup(bad)).toThrow(message);
});
