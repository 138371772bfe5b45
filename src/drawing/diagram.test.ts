import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { seededDice } from '../dice/seeded.js';
import { readSituation, ruleOnSituation } from '../files/situation.js';
import { diagramSvg } from './diagram.js';

const example = (name: string) => readSituation(readFileSync(`examples/${name}.yaml`));
const draw = (situation: ReturnType<typeof example>, language: 'en' | 'pt' = 'en') =>
  diagramSvg(situation, ruleOnSituation(situation, seededDice(1)), language);

test.each(['broadside', 'mortar', 'point-blank', 'stern-rake', 'veterans'])(
  'the diagram of %s stands alone',
  (name) => {
    const svg = draw(example(name));
    expect(svg).toMatch(/^<svg xmlns="http:\/\/www.w3.org\/2000\/svg"/);
    expect(svg).not.toMatch(/NaN|Infinity|undefined|var\(|class=|href|<style|<script/);
  },
);

test('a rake is labelled in the language asked for', () => {
  expect(draw(example('stern-rake'), 'pt')).toContain('>Tiro em T pela popa</text>');
});

test('a refusal is drawn with its reason', () => {
  const situation = example('broadside');
  const { by } = situation.shot;
  expect(draw({ ...situation, shot: { by, at: by } })).toContain('cannot fire at herself.</title>');
});

test('a name stays text, and within what XML can hold', () => {
  const situation = example('broadside');
  const svg = draw({
    ...situation,
    ships: situation.ships.map((ship) => ({ ...ship, name: '<script>&\u0001' })),
  });
  expect(svg).toContain('&lt;script>&amp;\ufffd');
  expect(svg).not.toContain('<script');
  expect(svg).not.toContain('\u0001');
});
