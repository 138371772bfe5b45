// A shot's odds, held to rolling it with every sequence of faces.
import { expect } from 'vitest';
import { meanDamage, oddsOf } from '../../src/gunnery/odds.js';
import { damageTo, rollShot } from '../../src/gunnery/roll.js';
import { aim } from './ships.js';

/** Every product of the dice in a small shot divides this. */
const WHOLE = 240n ** 10n;
export const sum = (weights) => weights.reduce((a, b) => a + b, 0n);
const share = (part, whole) => Number((part * 10n ** 15n) / whole) / 1e15;

export function resultOf(plan, outcome) {
  const hit = plan.salvo === null ? outcome.muskets.passed : outcome.hits > 0;
  return { damage: damageTo(outcome, plan.target), hit, critical: outcome.criticals.length > 0 };
}

/** Rolls the shot with every sequence of faces that it can ask for, and weighs each result out of WHOLE. */
function everyThrow(rules, plan) {
  const results = new Map();
  const path = [];
  do {
    let at = 0;
    const roll = ({ sides, count }) =>
      Array.from({ length: count }, () => (path[at++] ??= { face: 1, sides }).face);
    const result = resultOf(plan, rollShot(rules, plan, { roll }));
    const key = Object.values(result).join();
    const weight = WHOLE / BigInt(path.reduce((ways, { sides }) => ways * sides, 1));
    results.set(key, { ...result, weight: weight + (results.get(key)?.weight ?? 0n) });
    while (path.length > 0 && path.at(-1).face++ === path.at(-1).sides) path.pop();
  } while (path.length > 0);
  return [...results.values()];
}

const weighted = (results) => sum(results.map(({ damage, weight }) => BigInt(damage) * weight));

function withLuck(results) {
  const mean = weighted(results);
  return results.flatMap((first) =>
    results.map((second) => ({
      ...(BigInt(first.damage) * WHOLE < mean ? second : first),
      weight: first.weight * second.weight,
    })),
  );
}

export function expectBruteForce(table, shot) {
  const { plan } = aim(table, shot);
  const [, target] = table.ships;
  const once = everyThrow(table.rules, plan);
  expect(sum(once.map(({ weight }) => weight))).toBe(WHOLE);
  const [results, whole] = plan.luck === null ? [once, WHOLE] : [withLuck(once), WHOLE * WHOLE];
  const ways = (counts) => sum(results.filter(counts).map(({ weight }) => weight));
  const chance = (counts) => expect.closeTo(share(ways(counts), whole), 12);

  const odds = oddsOf(table.rules, plan, target);
  const { weights, total } = odds.damage;
  expect(sum(weights)).toBe(total);
  expect(weights.map((weight) => weight * whole)).toEqual(
    weights.map((_, value) => ways(({ damage }) => damage === value) * total),
  );
  expect(odds).toMatchObject({
    mean: expect.closeTo(share(weighted(results), whole), 12),
    hit: chance(({ hit }) => hit),
    critical: chance(({ critical }) => critical),
    broken: chance(({ damage }) => target.points - damage < target.break || damage >= target.points),
    sink: chance(({ damage }) => damage >= target.points),
  });
  expect(meanDamage(table.rules, plan)).toBeCloseTo(share(weighted(once), WHOLE), 12);
}
