// What must hold whatever a club writes.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { questionsOf } from '../src/battle/fact-questions.js';
import { play } from '../src/battle/record.js';
import { aimOrder } from '../src/battle/shooting.js';
import { verify } from '../src/battle/verify.js';
import { readRecord, writeRecord } from '../src/files/record/record.js';
import { readRuleset, writeRuleset } from '../src/files/ruleset.js';
import { aimShot } from '../src/gunnery/aim.js';
import { basesWithin } from '../src/rules/placing.js';
import { amend } from '../src/rules/ruleset.js';
import { isEnemy, shipById } from '../src/rules/ship.js';
import { RATES } from '../src/rules/terms.js';
import { rateOf } from '../src/rules/abilities/holdings.js';
import { recordGame } from '../src/simulation/game.js';
import { eventLines, narratorOf } from '../src/text/battle/log.js';
import { blue, gameOf, red } from './support/battle.js';
import { expectBruteForce } from './support/brute-force.js';
import { anyEffect, anyRuleset, GENERATED } from './support/generated-rules.js';
import { matchOf } from './support/random-games.js';
import { enemy, firer, STARBOARD } from './support/ships.js';
import { runs } from './support/wide.js';

const ALL = { abilities: GENERATED };

test('a ruleset comes back the same from its file', () => {
  fc.assert(
    fc.property(anyRuleset(), (ruleset) => {
      expect(readRuleset(writeRuleset(ruleset))).toEqual(ruleset);
    }),
    { numRuns: runs(100) },
  );
});

test('the odds equal brute force, and sum to 1', { timeout: 120_000 }, () => {
  const hooks = [
    ...['toHit', 'oneGun', 'damage', 'extraDamage', 'reroll', 'rerollMisses', 'rerollAllMisses'],
    ...['toBeHit', 'save', 'saveNonCritical', 'halve', 'cancelCriticals', 'test', 'pass', 'enemyReroll'],
  ];
  const shots = fc.record({ ammunition: fc.constantFrom('ball', 'own'), muskets: fc.boolean() });
  const guns = fc.constantFrom('1H', '2L', '1L-1C', '1M');
  fc.assert(
    fc.property(
      anyRuleset(anyEffect(hooks, true), 1),
      guns,
      shots,
      fc.boolean(),
      (ruleset, armed, shot, shaken) => {
        // Small dice for shells and tests keep the ways few enough to count.
        const { rules } = amend(ruleset, {
          'weapons.mortar.damageDie': 2,
          'skill.die': 2,
          'skill.regular': 2,
        });
        const target = enemy(4, 0, { heading: 90, points: 9, break: 4, shaken, ...ALL });
        const scene = { rules, islands: [], ships: [firer({ guns: armed, ...ALL }), target] };
        fc.pre(aimShot(scene, { ...STARBOARD, ...shot }).ok);
        expectBruteForce(scene, shot);
      },
    ),
    { numRuns: runs(120) },
  );
});

test('games end, verify from their files, and can be told', { timeout: 120_000 }, () => {
  const captains = fc.constantFrom(
    ['random', 'random'],
    ['random', 'plain'],
    ['plain', 'plain'],
    ['expert', 'random'],
  );
  const names = fc.constantFrom('frigate-duel', 'skirmish', 'bombardment');
  fc.assert(
    fc.property(anyRuleset(), names, captains, fc.nat(99), (ruleset, name, pair, number) => {
      const { setup, ...match } = matchOf(name, { ruleset, captains: pair });
      const ships = setup.ships.map((ship, at) => ({ ...ship, abilities: GENERATED.slice(at % 2) }));
      const { record, battle } = recordGame({ ...match, setup: { ...setup, ships } }, number);
      const opened = readRecord(writeRecord(record));
      expect(battle.result).not.toBeNull();
      expect(verify(opened.record)).toBeNull();
      expect(opened.battle.ships).toEqual(battle.ships);
      const events = record.entries
        .flatMap((entry) => entry.events)
        .filter(({ type }) => type !== 'sailed' && type !== 'turned');
      expect(JSON.stringify(eventLines(narratorOf(number % 2 ? 'pt' : 'en', record), events))).not.toMatch(
        /\{\{|undefined|NaN|abilities\./,
      );
    }),
    { numRuns: runs(60) },
  );
});

/** What a player with a tape would answer. */
function measured({ rules, ships }, question) {
  const ship = shipById(ships, question.ship);
  if (question.kind === 'within')
    return basesWithin(rules, ship, shipById(ships, question.other), question.distance);
  if (question.kind === 'asked') return false;
  const counts = (other) =>
    isEnemy(ship, other) &&
    RATES.indexOf(rateOf(rules, other)) <= RATES.indexOf(question.rate) &&
    basesWithin(rules, ship, other, question.within);
  return ships.filter(counts).length <= question.most;
}

test('the chart and a real table make the same plan, once the table’s questions are answered', () => {
  const places = fc.record({
    range: fc.integer({ min: 3, max: 14 }),
    heading: fc.constantFrom(0, 90),
    friends: fc.integer({ min: 4, max: 18 }),
  });
  fc.assert(
    fc.property(
      anyRuleset(undefined, 8),
      places,
      fc.constantFrom('ball', 'own', 'chain'),
      (ruleset, { range, heading, friends }, ammunition) => {
        const own = { abilities: GENERATED.slice(0, 1) };
        const ships = [
          blue('A', 20, 20, own),
          red('B', 20 + range, 20, { heading, ...own }),
          blue('F', 20, 20 + friends, ALL),
          red('G', 20 + range, 20 - friends, ALL),
        ];
        const { battle } = play(gameOf(ships, { ruleset, mode: 'table' }), { type: 'begin' }).game;
        const shot = { from: 'starboard', at: 'B', ammunition, modifier: 1 } as const;
        const charted = aimShot(gameOf(ships, { ruleset }).battle, { by: 'A', ...shot });
        fc.pre(charted.ok);
        const { rake, sight, timing, range: found } = charted.plan.salvo;
        const order = {
          type: 'fire',
          ship: 'A',
          ...shot,
          measured: { range: found, rake, sight, timing },
        } as const;
        const facts = questionsOf(battle, order).map(({ key, question }) => ({
          key,
          holds: measured(battle, question),
        }));
        fc.pre(play({ record: gameOf(ships).record, battle }, order).status === 'taken');
        expect(aimOrder(battle, { ...order, facts }).plan).toEqual(charted.plan);
      },
    ),
    { numRuns: runs(300) },
  );
});
