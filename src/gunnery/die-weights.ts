// The ways in which each die of a plan can fall, as whole numbers, by the damage that the target takes.
import { D10, D6 } from '../dice/dice.js';
import { sumOf, type Pool, type RetriedPool } from '../dice/distribution.js';
import type { Rules } from '../rules/ruleset.js';
import { waysToPass } from '../rules/skill.js';
import { isLobbed } from '../rules/terms.js';
import { byDamage, NO_SAVE, resolveBatteries, shellDamage, type ResolvedBattery } from './batteries.js';
import { CRITICAL_FACES, type CriticalRow, type CriticalTable } from './criticals.js';
import type { Plan } from './plan.js';
import { highestHit, isHit } from './to-hit.js';

/** Which ways to count: all, those with no critical, or those with no hit at all. A hit that is saved is no hit. */
export type Counting = 'all' | 'no-critical' | 'no-hit';

/** One throw of a D10 and all that follows from it. `hit` and `miss` are together out of `total`. */
interface DieWeights {
  readonly hit: readonly number[];
  readonly miss: readonly number[];
  /** The faces that miss. */
  readonly misses: number;
  readonly total: number;
  readonly count: number;
  readonly battery: ResolvedBattery;
}

function add(weights: number[], value: number, ways: number): void {
  if (ways === 0) return;
  while (weights.length <= value) weights.push(0);
  weights[value] = (weights[value] ?? 0) + ways;
}

/** `times` the first and `andTimes` the second. */
function blend(
  first: readonly number[],
  times: number,
  second: readonly number[],
  andTimes: number,
): number[] {
  const weights: number[] = [];
  const length = Math.max(first.length, second.length);
  for (let value = 0; value < length; value++)
    weights.push(
      (value < first.length ? (first[value] ?? 0) * times : 0) +
        (value < second.length ? (second[value] ?? 0) * andTimes : 0),
    );
  return weights;
}

function rowWeights({ damage, dice }: CriticalRow): Omit<Pool, 'count'> {
  const weights: number[] = [];
  if (dice === undefined) {
    add(weights, damage, 1);
    return { weights, total: 1 };
  }
  const die = [0, ...Array.from({ length: dice.sides }, () => 1)];
  const sum = sumOf([{ weights: die, total: dice.sides, count: dice.count }]);
  sum.weights.forEach((ways, value) => add(weights, Math.max(0, value + dice.plus), Number(ways)));
  return { weights, total: Number(sum.total) };
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

const TABLES = new WeakMap<CriticalTable, Omit<Pool, 'count'>>();

/** The damage of one roll on a table of criticals. */
function criticalWeights(table: CriticalTable): Omit<Pool, 'count'> {
  let known = TABLES.get(table);
  if (known === undefined) {
    const rows = CRITICAL_FACES.map((face) => rowWeights(table[face]));
    const each = rows.reduce((common, { total }) => (common * total) / gcd(common, total), 1);
    const weights = rows.reduce<number[]>((sum, row) => blend(sum, 1, row.weights, each / row.total), []);
    TABLES.set(table, (known = { weights, total: each * D6 }));
  }
  return known;
}

/** The equally likely amounts of one hit. */
function hitValues(battery: ResolvedBattery): number[] {
  if (!isLobbed(battery.weapon)) return [battery.damage * battery.multiplier];
  return Array.from({ length: battery.damageDie }, (_, index) => shellDamage(battery, index + 1));
}

/** With `harmless`, criticals count but do no damage of their own. */
function weighDie(
  plan: Plan,
  battery: ResolvedBattery,
  number: number,
  count: number,
  counting: Counting,
  harmless: boolean,
): DieWeights {
  const { directions, saveOn, criticalSaveOn } = battery;
  const hits = highestHit(number);
  const criticals = Math.min(hits, battery.criticalOn);
  const falls = isLobbed(battery.weapon) ? (plan.salvo?.falls ?? []) : [];
  const fallen = falls.filter((fall) => fall.ship === plan.target && !isHit(fall.face, number)).length;
  const table = criticalWeights(battery.criticals);
  const values = hitValues(battery);
  // Out of `saves` ways for the die of a save, so many leave a hit standing.
  const saves = saveOn === NO_SAVE ? 1 : D6;
  const plain = (hits - criticals) * Math.min(saves, saveOn - 1) * directions;
  const critical = criticals * Math.min(saves, criticalSaveOn - 1) * directions;
  const rest = values.length * table.total;
  const hit = [(hits * saves * directions - plain - critical) * rest];
  const miss = [((D10 - hits) * directions - fallen) * saves * rest];
  for (const value of values) {
    add(miss, value, fallen * saves * table.total);
    if (counting !== 'no-hit') add(hit, value, plain * table.total);
    if (counting !== 'all') continue;
    for (let more = 0; more < table.weights.length; more++)
      add(hit, harmless ? value : value + more, critical * (table.weights[more] ?? 0));
  }
  return { hit, miss, misses: D10 - hits, total: D10 * directions * saves * rest, count, battery };
}

function weighDice(
  plan: Plan,
  batteries: readonly ResolvedBattery[],
  counting: Counting,
  harmless = false,
): DieWeights[] {
  const dice: DieWeights[] = [];
  for (const battery of batteries) {
    const { number, firstNumber } = battery;
    const apart = firstNumber === number ? 0 : 1;
    if (apart > 0) dice.push(weighDie(plan, battery, firstNumber, apart, counting, harmless));
    dice.push(weighDie(plan, battery, number, battery.dice - apart, counting, harmless));
  }
  return dice;
}

/** With a second throw, a hit stands if it comes at once or if it follows a miss. */
function poolOf({ hit, miss, misses, total, count, battery }: DieWeights): Pool {
  return battery.rerollsMisses
    ? { weights: blend(hit, D10 + misses, miss, misses), total: total * D10, count }
    : { weights: blend(hit, 1, miss, 1), total, count };
}

function retriedPoolOf({ hit, miss, misses, total, count }: DieWeights): RetriedPool {
  const weights = blend(hit, D10, miss, D10);
  // A second throw is not wasted on a die that cannot hit.
  const retried =
    misses === D10
      ? ([weights, []] as const)
      : ([blend(hit, D10, [], 0), blend(hit, misses, miss, misses)] as const);
  return { weights, retried, total: total * D10, count };
}

/** The guns' dice in the order in which they get the second throws that they share. */
export function gunPools(rules: Rules, plan: Plan, counting: Counting, harmless = false): RetriedPool[] {
  const dice = weighDice(plan, byDamage(resolveBatteries(rules, plan.salvo)), counting, harmless);
  return dice.map((die) =>
    plan.salvo?.rerollSome ? retriedPoolOf(die) : { ...poolOf(die), retried: [[], []] },
  );
}

/** Muskets that fire alone hit by passing their test. */
export function musketPool(rules: Rules, { salvo, muskets }: Plan, counting: Counting): Pool | null {
  if (muskets === null) return null;
  const { pass, total } = waysToPass(muskets);
  const weights = [total - pass];
  if (salvo !== null || counting !== 'no-hit') add(weights, rules.muskets.damage, pass);
  return { weights, total, count: 1 };
}

/** Whether no die of the plan depends on another, so that `poolsOf` tells all. */
export function isIndependent({ salvo, halve, cancelCriticals }: Plan): boolean {
  return !(halve ?? cancelCriticals ?? salvo?.rerollSome ?? salvo?.extraDamage);
}

export function poolsOf(rules: Rules, plan: Plan, counting: Counting): Pool[] {
  const pools = weighDice(plan, resolveBatteries(rules, plan.salvo), counting).map(poolOf);
  const muskets = musketPool(rules, plan, counting);
  if (muskets !== null) pools.push(muskets);
  return pools;
}
