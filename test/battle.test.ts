// What must hold of every battle, whatever is ordered.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decide } from '../src/battle/decide.js';
import { fold } from '../src/battle/evolve.js';
import type { FireOrder } from '../src/battle/orders.js';
import { typedDice } from '../src/battle/record.js';
import { shotsOf } from '../src/battle/shots.js';
import { awaited, type Battle } from '../src/battle/state.js';
import { seededDice } from '../src/dice/seeded.js';
import { isClear } from '../src/rules/placing.js';
import { baseOf, onTable } from '../src/rules/ship.js';
import { AIMS, CREWS, NATIONS, SAILS, SIZES } from '../src/rules/terms.js';
import { narratorOf } from '../src/text/battle/log.js';
import { explainOrderRefusal } from '../src/text/battle/refusals.js';
import { LANGUAGES } from '../src/text/wording.js';
import { blue, chart, FAR, red, table } from './support/battle.js';
import { anyOrder, atTable, skirmish } from './support/skirmishes.js';

function freeze<T>(value: T): T {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

const ON_THE_CHART = Array.from({ length: 120 }, (_, index) => skirmish(index % 30, index));
const GAMES = freeze([...ON_THE_CHART, ...ON_THE_CHART.filter((_, index) => index % 3 === 0).map(atTable)]);

function overlapping(battle: Battle) {
  return battle.ships.filter((ship) => onTable(ship) && !isClear(battle, ship, baseOf(battle.rules, ship)));
}

test('any order is taken, or is refused with a reason in words, and the battle given never changes', () => {
  const reasons = new Set<string>();
  fc.assert(
    fc.property(fc.nat(GAMES.length - 1), anyOrder(), fc.boolean(), (index, anyones, hers) => {
      const { battle, record } = GAMES[index] ?? skirmish(0, 0);
      const decision = awaited(battle);
      const order =
        hers && 'ship' in anyones && 'ship' in decision ? { ...anyones, ship: decision.ship } : anyones;
      const result = decide(battle, freeze(order), seededDice(index));
      if (result.status === 'taken') {
        expect(fold(battle, result.events)).toEqual(result.battle);
        if (battle.setup.mode === 'chart') expect(overlapping(result.battle)).toEqual([]);
      }
      if (result.status !== 'refused') return;
      reasons.add(result.refusal.reason);
      for (const language of LANGUAGES) {
        const text = explainOrderRefusal(narratorOf(language, record), battle, order, result.refusal);
        expect(text).toMatch(/\p{L}.*[^ ]\.$/u);
        expect(text).not.toMatch(/\{\{|undefined|NaN|“”| {2}|^ /);
      }
    }),
    { numRuns: 6000 },
  );
  expect(reasons.size).toBeGreaterThan(25);
});

test('the same facts and dice give the same result at the table and on the chart', () => {
  const of = fc.constantFrom;
  const traits = fc.record({
    crew: of(...CREWS),
    sails: of(...SAILS),
    size: of(...SIZES),
    nation: of(...NATIONS),
    points: fc.integer({ min: 1, max: 36 }),
    shaken: fc.boolean(),
    guns: of('2H-1L-1C', '3L', '2M', '1H-1R'),
    upgrades: fc.subarray(['masterGunner', 'sharpshooters'] as const),
  });
  const place = fc.record({
    x: fc.integer({ min: 14, max: 28 }),
    y: of(9, 10, 11),
    heading: of(0, 30, 90, 270),
  });
  const how = fc.record({ aim: of(...AIMS), muskets: fc.boolean(), seed: fc.nat() });
  let compared = 0;
  fc.assert(
    fc.property(traits, traits, place, how, (a, b, { x, y, heading }, { aim, muskets, seed }) => {
      const ships = [blue('A', 10, 10, { ...a, points: 36 }), red('B', x, y, { ...b, heading }), FAR].map(
        // A British ship would be asked whether to roll a failed test again.
        (ship) => ({ ...ship, standingAnswers: [{ rule: 'nations.britain.0', again: false }] }),
      );
      const { battle } = chart(ships);
      const [option] = shotsOf(battle, ships[0] ?? FAR, 'planned');
      if (!option?.from) return;
      const order: FireOrder = { type: 'fire', ship: 'A', from: option.from, at: 'B', aim, muskets };
      const charted = decide(battle, order, seededDice(seed));
      const shot = charted.status === 'taken' ? charted.events[0] : undefined;
      if (charted.status !== 'taken' || shot?.type !== 'shot' || !shot.plan.salvo) throw new Error('no shot');
      const { range, rake, sight, timing } = shot.plan.salvo;
      const falls = shot.outcome.shells.filter(({ hit }) => !hit).map(({ ship }) => ship);
      const told = {
        ...order,
        muskets: shot.plan.muskets !== null,
        measured: { range, rake, sight, timing },
        falls,
      };
      const tabled = decide(table(ships).battle, told, typedDice(charted.faces));
      if (tabled.status !== 'taken') throw new Error(tabled.status);
      expect(tabled.events[0]).toMatchObject({ outcome: shot.outcome });
      // On the chart the turn goes on by itself once she has nothing left to do.
      const finished = charted.events.findIndex(({ type }) => type === 'finished');
      const events = finished < 0 ? charted.events : charted.events.slice(0, finished);
      expect(tabled.events.slice(1)).toEqual(events.slice(1));
      expect(tabled.battle.ships).toEqual(fold(battle, events).ships);
      compared++;
    }),
    { numRuns: 400 },
  );
  expect(compared).toBeGreaterThan(200);
});
