import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { seededDice } from '../src/dice/seeded.js';
import { situationFromLink, situationToLink } from '../src/files/link.js';
import { rulingData } from '../src/files/ruling.js';
import { readSituation, ruleOnSituation, writeSituation } from '../src/files/situation.js';

const folder = new URL('fixtures/cases/', import.meta.url);
const expected = JSON.parse(readFileSync(new URL('expected.json', folder), 'utf8'));
const names = readdirSync(folder)
  .filter((file) => file.endsWith('.yaml'))
  .map((file) => file.replace('.yaml', ''));

it('has a ruling for each worked case, and a case for each ruling', () => {
  expect(names.toSorted()).toEqual(Object.keys(expected).toSorted());
});

describe.each(names)('%s', (name) => {
  const read = () => readSituation(readFileSync(new URL(`${name}.yaml`, folder)));

  it('gets its ruling', () => {
    const { range, odds, ...exact } = expected[name];
    const ruling = rulingData(ruleOnSituation(read(), seededDice(1)));
    expect(ruling).toEqual({
      ...exact,
      ...(range !== undefined && { range: expect.closeTo(range, 3) }),
      ...(odds && { odds: { mean: expect.closeTo(odds.mean, 9), sink: expect.closeTo(odds.sink, 9) } }),
    });
  });

  it('comes back the same from YAML, JSON and a link', () => {
    const situation = read();
    expect(readSituation(writeSituation(situation))).toEqual(situation);
    expect(readSituation(writeSituation(situation, 'json'))).toEqual(situation);
    expect(situationFromLink(situationToLink(situation))).toEqual(situation);
  });
});
