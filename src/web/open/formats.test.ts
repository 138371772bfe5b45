import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { kindOfFile } from './formats.js';

const filesIn = (folder) =>
  readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.endsWith('.md'))
    .map(({ name }) => `${folder}/${name}`);

test.each([
  ['situation', filesIn('examples')],
  ['fleet', [...filesIn('examples/fleets'), 'test/fixtures/fleets/tejo.rosz']],
  ['ruleset', filesIn('examples/rules')],
  ['scenario', filesIn('examples/scenarios')],
  ['record', filesIn('test/fixtures/records')],
  ['backup', ['test/fixtures/backup-1.json']],
])('every sample %s is known on a screen that expects something else', (kind, files) => {
  expect(files.length).toBeGreaterThan(0);
  for (const file of files)
    expect(kindOfFile(readFileSync(file), kind === 'record' ? 'fleet' : 'record'), file).toBe(kind);
});

test('a ruleset that only defines things is known too', () => {
  expect(kindOfFile(Buffer.from('abilities: { keen: { toHit: 1 } }'), 'fleet')).toBe('ruleset');
});

test.each(['', 'ships: [', '\0\u0001\0\0photo'])(
  '%j is left to the reader of the screen it was given on',
  (text) => {
    expect(kindOfFile(Buffer.from(text), 'scenario')).toBe('scenario');
  },
);
