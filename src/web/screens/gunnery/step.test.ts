import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scriptedDice } from '../../../dice/scripted.js';
import { seededDice } from '../../../dice/seeded.js';
import { situationFromLink, situationToLink } from '../../../files/link.js';
import { amend, confirm, DEFAULT_RULESET, standingOf } from '../../../rules/ruleset.js';
import { newHistory, undone, withStep } from '../../undo-history.js';
import { withPose, withShip } from './edits.js';
import { example, EXAMPLE_NAMES } from './examples.js';
import { historyFrom, linkOf, shotFrom, STORED_UNDOS, storedHistory } from './formats.js';
import { afterShot, differingRules, fireShot, following, statedRules, withOwnRules } from './step.js';

const corrected = confirm(amend(DEFAULT_RULESET, { 'toHit.size.S': -3 }), ['toHit.size.S']);
const stepOf = (situation) => ({ situation, ownRules: statedRules(situation.ruleset), opened: 0 });
const opening = stepOf(example('broadside', DEFAULT_RULESET));
const reloaded = (history) => historyFrom(JSON.parse(JSON.stringify(storedHistory(history))));

test('a choice of arcs changes the arcs alone, and later corrections still reach the situation', () => {
  const basic = withOwnRules(opening, { 'arcs.bow': 30, 'arcs.stern': 30 }, DEFAULT_RULESET);
  const { ruleset } = following(reloaded(newHistory(basic)).now, corrected).situation;
  expect(differingRules(ruleset, corrected)).toEqual(['arcs.stern']);
  expect(standingOf(ruleset, 'toHit.size.S')).toBe('confirmed');
  expect(withOwnRules(basic, { 'arcs.stern': 45 }, corrected).ownRules).toEqual([]);
});

test('the rules of a link go on top of the player’s', () => {
  const friends = stepOf(example('broadside', amend(DEFAULT_RULESET, { 'toHit.base': 6 })));
  expect(following(friends, corrected).situation.ruleset.rules.toHit).toMatchObject({
    base: 6,
    size: { S: -3 },
  });
});

test('a situation that the first release stored with rules of its own keeps them all', () => {
  const link = situationToLink(opening.situation);
  const sizeUnder = (ownRules) =>
    following(historyFrom({ link, ownRules }).now, corrected).situation.ruleset.rules.toHit.size.S;
  expect([sizeUnder(true), sizeUnder(false)]).toEqual([-1, -3]);
});

test.each(EXAMPLE_NAMES)(
  'a shot of the example %s comes back whole from its link and from storage',
  (name) => {
    const plain = example(name, corrected);
    // A Master Gunner rolls her misses again, which a situation's own list of dice cannot hold.
    const step = stepOf(withShip(plain, plain.shot.by, { upgrades: ['masterGunner'] }));
    for (const seed of ['a', 'b', 'c']) {
      const after = afterShot(step, fireShot(step.situation, seededDice(seed))!);
      const [link, faces] = linkOf(after).split('/');
      expect(shotFrom(situationFromLink(link!), faces!).ruling).toEqual(after.fired!.ruling);
      const history = reloaded(withStep(newHistory(step), after));
      expect(history.now).toEqual(after);
      expect(undone(history).now).toEqual(step);
    }
  },
);

test('a link whose dice are cut short, too many or impossible is refused', () => {
  const faces = linkOf(afterShot(opening, fireShot(opening.situation, scriptedDice([1, 10, 9, 9, 6]))!));
  expect(faces).toMatch(/\/d10996$/);
  for (const text of ['d', 'd9', 'd999999999', 'd19999', 'x'])
    expect(() => shotFrom(opening.situation, text), text).toThrow(
      expect.objectContaining({ name: 'FileError' }),
    );
});

test('the latest steps are stored, without those in which bases overlap', () => {
  let history = newHistory(opening);
  for (let x = 7; x < 40; x++)
    history = withStep(history, stepOf(withPose(opening.situation, 'furet', { x })));
  expect(reloaded(history).past).toHaveLength(STORED_UNDOS);
  const overlapping = withStep(history, stepOf(withPose(opening.situation, 'furet', { x: 0, y: 0 })));
  expect(reloaded(overlapping).now).toEqual(history.now);
});

test('the link and the stored situation of the first release open whole', () => {
  const sample = (name) => JSON.parse(readFileSync(`test/fixtures/version-1/${name}.json`, 'utf8'));
  const linked = situationFromLink(sample('links').situation);
  expect(following(stepOf(linked), DEFAULT_RULESET).situation).toEqual(linked);
  const stored = JSON.parse(sample('local-storage')['bordada.gunnery.v1']);
  expect(following(historyFrom(stored).now, corrected).situation).toEqual(situationFromLink(stored.link));
});
