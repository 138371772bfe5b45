import fc from 'fast-check';
import { expect, test } from 'vitest';
import { guns, RULES, rulesWith } from '../../test/support/ships.js';
import type { Rules } from '../rules/ruleset.js';
import { bandOf, weaponsThatBear } from './range.js';
import { spansOf } from './range-spans.js';

const limits = (rules: Rules, text: string) =>
  spansOf(rules, guns(text)).map(({ from, to }) => `${from}-${to}`);

test('a position has a span between each band and each of its own weapons’ ranges', () => {
  expect(limits(RULES, '2H-1L-1C')).toEqual(['0-3', '3-8', '8-10', '10-14', '14-20']);
  expect(limits(RULES, '2H')).toEqual(['0-3', '3-10', '10-20']);
  expect(limits(RULES, '2C')).toEqual(['0-3', '3-8']);
  expect(limits(RULES, '-')).toEqual([]);
});

test('no span is offered inside a mortar’s least range', () => {
  expect(limits(rulesWith({ 'weapons.mortar.leastRange': 5 }), '1M')).toEqual(['5-10', '10-22']);
});

test('any range gives the band and the weapons of the span that it lies in, under any ruleset', () => {
  const reach = fc.integer({ min: 1, max: 30 });
  const between = fc.integer({ min: 0, max: 32 }).map((whole) => whole + 0.25);
  fc.assert(
    fc.property(reach, reach, reach, reach, between, (near, carronade, light, least, range) => {
      const rules = rulesWith({
        'bands.pointBlank': near,
        'bands.effective': near + 5,
        'weapons.carronade.range': carronade,
        'weapons.light.range': light,
        'weapons.mortar.leastRange': least,
      });
      const mixed = guns('1L-1C-1M');
      const span = spansOf(rules, mixed).find(({ from, to }) => range > from && range <= to);
      const bearing = (at: number) => weaponsThatBear(rules, mixed, at, 'clear');
      expect(span ? bearing(span.range) : []).toEqual(bearing(range));
      if (span) expect(span.band).toBe(bandOf(rules, range));
    }),
    { seed: 1 },
  );
});
