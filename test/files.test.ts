import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { seededDice } from '../src/dice/seeded.js';
import { FileError } from '../src/files/file-error.js';
import { situationFromLink, situationToLink } from '../src/files/link.js';
import { readRuleset, writeRuleset } from '../src/files/ruleset.js';
import { readSituation, ruleOnSituation, writeSituation } from '../src/files/situation.js';
import { anyOneFace, SHIP_CLASSES } from '../src/rules/classes.js';
import { amend, confirm, DEFAULT_RULESET, RULE_PATHS, SETTINGS } from '../src/rules/ruleset.js';
import { makeShip } from '../src/rules/ship.js';
import * as T from '../src/rules/terms.js';
import { describeFileError } from '../src/text/file-errors.js';
import { runs } from './support/wide.js';

const one = (list) => fc.constantFrom(...list);
const between = (min, max) => fc.double({ min, max, noNaN: true }).map((value) => value + 0);
const some = (fields) => fc.record(fields, { requiredKeys: [], noNullPrototype: true });
const name = fc.oneof(
  one(['007', '1.50', 'NULL', 'nUll', '~', '-', 'no', '__proto__', '“Já”', 'a: b', '*', 'two\nlines', '<<']),
  fc.string({ minLength: 1 }).filter((text) => text === text.trim()),
);

function valueOf(setting) {
  if (setting.kind === 'switch') return fc.boolean();
  if (setting.kind === 'choice') return one(setting.choices);
  return setting.whole ? fc.integer(setting) : between(setting.min, setting.max);
}

const change = one(RULE_PATHS).chain((path) => fc.tuple(fc.constant(path), valueOf(SETTINGS[path])));
const rulesets = fc
  .tuple(fc.array(change), fc.array(one(RULE_PATHS)), fc.oneof(fc.constant(''), name))
  .map(([changes, confirmed, title]) => ({
    ...confirm(amend(DEFAULT_RULESET, Object.fromEntries(changes)), confirmed),
    name: title,
  }));

const guns = fc.record(Object.fromEntries(T.WEAPONS.map((weapon) => [weapon, fc.nat(3)])));
const points = fc.integer({ min: 1, max: 300 });
const specs = fc
  .tuple(
    fc.oneof(
      fc.record({ class: one(SHIP_CLASSES.map(({ id }) => id)) }),
      fc.record({ size: one(T.SIZES), points }),
    ),
    some({
      name,
      points,
      break: points,
      size: one(T.SIZES),
      kind: one(T.KINDS),
      knots: between(0, 9),
      turn: one(['yellow', 'red', 'free', 0, 22.5]),
      guns: fc.oneof(
        some({ bow: guns, broadside: guns, stern: guns, oneFace: fc.boolean() }),
        guns.map(anyOneFace),
      ),
      rig: one(T.RIGS),
      sails: one(T.SAILS),
      crew: one(T.CREWS),
      nation: one(T.NATIONS),
      upgrades: fc.uniqueArray(one(T.UPGRADES)),
      notes: fc.array(name),
      y: between(-100, 100),
      heading: between(-720, 720),
    }),
    fc.record({ id: name, side: one(['blue', 'Red', '1']) }),
  )
  .map((parts) => Object.assign({}, ...parts));

const situations = fc
  .tuple(
    rulesets,
    fc.uniqueArray(specs, { minLength: 1, maxLength: 4, selector: ({ id }) => id }),
    fc.array(fc.record({ x: fc.constant(-90), y: between(0, 50), radius: between(1, 9) }), { maxLength: 2 }),
    some({ from: one(T.POSITIONS), aim: one(T.AIMS), timing: one(T.TIMINGS), muskets: fc.boolean() }),
    some({ heavy: fc.array(fc.nat(10)), critical: fc.array(one([1, 6])), target: fc.tuple(one([2, 5])) }),
  )
  .map(([ruleset, ships, islands, shot, dice]) => ({
    ruleset,
    ships: ships.map((spec, at) => makeShip(ruleset.rules, { ...spec, x: at * 40 })),
    islands,
    shot: { ...shot, by: ships[0].id, at: ships.at(-1).id },
    // A ruleset may test on a smaller die than a D6.
    dice: { ...dice, ...(dice.target && { target: [Math.min(dice.target[0], ruleset.rules.skill.die)] }) },
  }));

const format = one(['yaml', 'json']);

it('reads any ruleset back as it was written, standings included', () => {
  fc.assert(
    fc.property(rulesets, format, (ruleset, as) => {
      expect(readRuleset(writeRuleset(ruleset, as))).toEqual(ruleset);
    }),
  );
});

it('reads any situation back as it was written, in a file or a link', () => {
  fc.assert(
    fc.property(situations, format, (situation, as) => {
      expect(readSituation(writeSituation(situation, as))).toEqual(situation);
      expect(situationFromLink(situationToLink(situation))).toEqual(situation);
    }),
    { numRuns: runs(200) },
  );
});

const examples = new URL('../examples/', import.meta.url);
const example = (file) => readFileSync(new URL(file, examples), 'utf8').replace(/#.*/g, '');
const situationFiles = readdirSync(examples)
  .filter((file) => file.endsWith('.yaml'))
  .map(example)
  .flatMap((text) => [text, writeSituation(readSituation(text), 'json')]);

const scrap = fc.oneof(
  one([...':,-[]{}"\'#&*!|>?%\n\t', '', ': ', '- ', '&a ', '*a', '<<: ', '!!set ', '!!omap ', '!!binary ']),
  one(['null', '1e400', '-1', '0', '[]', '{}', '[[1]]', '__proto__', '\n---\n', '!!timestamp ', '? ']),
  fc.string({ unit: 'binary', maxLength: 3 }),
);

/** Cuts and splices, some of them of a whole word, so that many mutants get past the parser. */
function mutants(texts) {
  const edit = fc.tuple(fc.nat(), fc.option(fc.nat(6), { freq: 2 }), scrap);
  return fc.tuple(one(texts), fc.array(edit, { minLength: 1, maxLength: 3 })).map(([original, edits]) =>
    edits.reduce((text, [place, cut, insert]) => {
      const words = [...text.matchAll(/[\w.-]+/g)];
      const word = cut === null ? words[place % words.length] : undefined;
      const at = word?.index ?? place % (text.length + 1);
      return text.slice(0, at) + insert + text.slice(at + (word?.[0].length ?? cut));
    }, original),
  );
}

it.each([
  ['situation', situationFiles, (text) => ruleOnSituation(readSituation(text), seededDice(1))],
  ['ruleset', [example('rules/house.yaml')], readRuleset],
  ['link', situationFiles.map((text) => situationToLink(readSituation(text))), situationFromLink],
])('reads a mutated %s, or refuses it in words', (_, texts, read) => {
  fc.assert(
    fc.property(mutants(texts), one(['en', 'pt']), (text, language) => {
      try {
        read(text);
      } catch (error) {
        expect(error).toBeInstanceOf(FileError);
        expect(describeFileError(error, language)).not.toMatch(/undefined|\[object|\{\{[a-z]{3,}\}\}/);
      }
    }),
    { numRuns: runs(600) },
  );
});
