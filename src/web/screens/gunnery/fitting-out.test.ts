import { expect, test } from 'vitest';
import { club } from '../../../../test/support/abilities.js';
import { readSituation, writeSituation } from '../../../files/situation.js';
import { EMPTY_FLEET } from '../../../rules/fleet.js';
import { formatGuns } from '../../../rules/guns.js';
import { amend, DEFAULT_RULESET } from '../../../rules/ruleset.js';
import { shipChoices } from '../../fleets/ship-choices.js';
import { newHistory } from '../../undo-history.js';
import { aimedShot } from './aimed-shot.js';
import { withShot } from './edits.js';
import { example } from './examples.js';
import { withCard, withClass, withOutfit } from './fitting-out.js';
import { historyFrom, storedHistory } from './formats.js';
import { withIsland, withNewIsland } from './island-edits.js';
import { rowsUnlike } from './own-rows.js';
import { following, statedRules } from './step.js';

const ruleset = club(`
  abilities: { keen: { toHit: 1 } }
  ammunition: { bar: { name: Bar shot } }
  toHitRows: { fog: -2 }
  classes: { nau: { size: L, points: 60, guns: { broadside: 3H } } }
  nations: { brazil: { name: Brazil, heavy: 1 } }`);
const opening = example('broadside', ruleset);
const card = ({ ships: [{ points, guns }] }) => `${points} ${formatGuns(guns.broadside)}`;
const saved = (situation) => readSituation(writeSituation(situation));
const fitted = (change, situation = opening) => withOutfit(situation, 'minerva', change);

test.each([
  [{ upgrades: ['sturdy'] }, '56 2H-1L-1C'],
  [{ nation: 'russia' }, '32 2H-1L-1C'],
  [{ nation: 'brazil' }, '36 3H-1L-1C'],
])('%j moves her figures once, in a file too, and can be taken off', (change, figures) => {
  expect([card(fitted(change)), card(saved(fitted(change)))]).toEqual([figures, figures]);
  expect(card(fitted({ upgrades: [], nation: null }, fitted(change)))).toBe(card(opening));
});

test('she can be of any class or be any famous ship, and keeps her abilities', () => {
  const hulls = shipChoices('en', ruleset.rules, EMPTY_FLEET).flatMap(({ choices }) => choices);
  let situation = fitted({ abilities: ['keen'] });
  for (const { label, ship } of hulls) {
    situation = withClass(situation, 'minerva', ship);
    expect(situation.ships[0], label).toMatchObject({
      fullPoints: ship.points,
      guns: ship.guns,
      abilities: [...ship.abilities, 'keen'],
    });
  }
  expect(saved(situation).ships).toEqual(situation.ships);
});

test('her own guns fire, and an island moved between the ships hides the target', () => {
  const guns = {
    ...opening.ships[0].guns,
    broadside: { light: 0, heavy: 7, carronade: 0, mortar: 0, rocket: 0 },
  };
  const armed = saved(withNewIsland(withCard(opening, 'minerva', { guns })));
  expect(aimedShot(armed)).toMatchObject({
    misplaced: [],
    ruling: { plan: { salvo: { batteries: [{ dice: 7 }] } } },
  });
  const far = { ...armed, ships: armed.ships.with(1, { ...armed.ships[1], x: 14, y: -4 }) };
  expect(aimedShot(withIsland(far, 0, { x: 7, y: -2, radius: 4 })).ruling).toMatchObject({
    reason: 'hidden',
  });
});

const choices = { ammunition: 'bar', switches: ['fog'], modifier: -1, extraDice: '1H' };
const sent = saved(withShot(fitted({ nation: 'brazil', abilities: ['keen'] }), choices));
const kept = (step) => historyFrom(JSON.parse(JSON.stringify(storedHistory(newHistory(step))))).now;

test('a link’s own rows and choices go on top of the rules in force, and outlive a reload', () => {
  const step = {
    situation: sent,
    ownRules: statedRules(sent.ruleset),
    ownRows: rowsUnlike(sent.ruleset.rules.definitions),
    opened: 0,
  };
  const mine = club('toHitRows: { smoke: -1 }');
  const { ruleset: shown, shot } = following(kept(following(step, mine)), mine).situation;
  expect(shown.rules.definitions.toHitRows.map(({ id }) => id)).toEqual(['smoke', 'fog']);
  expect(shot).toMatchObject(choices);
});

test('a choice of arcs keeps the rows in force, and rows that are gone are taken off the ships and the shot', () => {
  const step = { situation: sent, ownRules: ['arcs.bow'], opened: 0 };
  expect(following(step, ruleset).situation.ships[0].abilities).toEqual(['keen']);
  const { ships, shot } = kept(following(step, amend(DEFAULT_RULESET, {}))).situation;
  expect([ships[0].nation, ships[0].abilities, shot.ammunition]).toEqual([null, [], undefined]);
});
