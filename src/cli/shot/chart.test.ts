import fc from 'fast-check';
import { expect, it } from 'vitest';
import { binsOf } from './chart.js';

it('puts every damage in one of a few rows, none of which both sinks her and does not', () => {
  const weights = fc
    .array(fc.nat(500), { maxLength: 300, size: 'max' })
    .map((list) => [...list, 1].map(BigInt));
  fc.assert(
    fc.property(weights, fc.integer({ min: 1, max: 100 }), (list, sinksAt) => {
      const bins = binsOf({ weights: list, total: list.reduce((a, b) => a + b) }, sinksAt);
      expect(bins.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 12);
      expect(bins.length).toBeLessThanOrEqual(14);
      expect(bins.filter(({ from, to }) => from < sinksAt && to >= sinksAt)).toEqual([]);
    }),
  );
});
