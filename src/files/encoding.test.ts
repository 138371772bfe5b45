import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { read, warnings } from '../../test/support/fleets.js';
import { decodeLegacy } from './encoding.js';

function encoded(text: string, encoding: string) {
  const all = new TextDecoder(encoding).decode(
    Uint8Array.from({ length: 256 }, (_, byte) => byte),
    { stream: true },
  );
  return Uint8Array.from(text, (letter) => all.indexOf(letter));
}

test('a sheet from an old Mac keeps its accents', () => {
  const file = readFileSync('test/fixtures/sheets/mac-roman.csv');
  expect(read(file).fleet.ships.map(({ name }) => name)).toEqual(['Dragão', 'Vingança']);
  expect(warnings(file)).toEqual([]);
});

const NAMES = [
  'Dragão',
  'Pérola',
  'São João',
  'Águia',
  'Príncipe Real',
  'Sirène',
  'L’Héroïne',
  'Montañés',
  'Conceição',
  'TRITÃO',
  'Göteborg',
  'Fénix',
  '5.ª classe',
  'D’Ouro',
  'André',
];

test.each(['windows-1252', 'macintosh'])(
  'a name in %s is read rightly, or is said to be in doubt',
  (encoding) => {
    for (const name of NAMES) {
      const { text, doubtful } = decodeLegacy(encoded(`Nome\n${name}\n`, encoding));
      if (doubtful === undefined) expect(text).toBe(`Nome\n${name}\n`);
    }
    expect(decodeLegacy(encoded(NAMES.join('\n'), encoding))).toEqual({ text: NAMES.join('\n') });
  },
);

test.each([
  ['DOS', 'Drag\xc6o'],
  ['Cyrillic Windows', '\xcf\xee\xe1\xe5\xe4\xe0'],
])('a sheet in the encoding of %s gets a warning', (_, name) => {
  expect(warnings(Buffer.from(`Name,Class\n${name},Brig`, 'latin1'))).toEqual([
    expect.stringContaining('encoding is in doubt'),
  ]);
});
