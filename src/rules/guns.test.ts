import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatGuns, NO_GUNS, parseGuns } from './guns.js';

test.each(['3H-2L-1C', '3h 2l 1c', '1C+2L+3H', ' 3 H, 2 L, 1 C ', '3H2L1C', '3H–2L–1C'])(
  '%j is three heavy, two light and a carronade',
  (text) => {
    expect(parseGuns(text)).toEqual({ ...NO_GUNS, heavy: 3, light: 2, carronade: 1 });
  },
);

test.each(['', '-', '—', '0', 'none'])('%j is no guns', (text) => {
  expect(parseGuns(text)).toEqual(NO_GUNS);
});

test.each(['H', '3', '2X', '1H-2H', '-1H', '1.5H', '2HL', '2H and 1L'])(
  '%j is not a list of guns',
  (text) => {
    expect(parseGuns(text)).toBeNull();
  },
);

test('guns are written in the order of a ship card', () => {
  expect(formatGuns({ light: 2, heavy: 3, carronade: 0, mortar: 1, rocket: 4 })).toBe('3H-2L-1M-4R');
});

test('what is written reads back the same', () => {
  const some = fc.nat(20);
  fc.assert(
    fc.property(
      fc.record({ light: some, heavy: some, carronade: some, mortar: some, rocket: some }),
      (guns) => {
        expect(parseGuns(formatGuns(guns))).toEqual(guns);
      },
    ),
  );
});
