// What it costs to end a move beside a burning ship.
import { chanceToExplode } from '../../battle/explosion.js';
import { whyNotCatchFire } from '../../battle/fire-spread.js';
import { fireTest } from '../../battle/fire.js';
import type { Battle } from '../../battle/state.js';
import { basesWithin } from '../../rules/placing.js';
import type { Rules } from '../../rules/ruleset.js';
import type { Ship } from '../../rules/ship.js';
import { chanceToPass, skillTest } from '../../rules/skill.js';
import { meanFace, type Valuation } from './valuation.js';

export interface FireRisk {
  readonly burning: Ship;
  /** What she can expect to lose by lying within the fire's reach. */
  readonly loss: number;
}

export function fireRisksOf(battle: Battle, valuation: Valuation, ship: Ship): FireRisk[] {
  const { rules, ships } = battle;
  const alight = ships.filter(({ burning, status }) => burning && status === 'fighting');
  if (alight.length === 0 || whyNotCatchFire(rules, ship) !== null) return [];
  const burnsOn = (each: Ship): number => 1 - chanceToPass(fireTest(battle, each, false));
  const catches = 1 - chanceToPass(skillTest(battle, ship, 'catchFire'));
  const ifCaught =
    valuation.lossOf(ship, meanFace(rules.fire.damageDie)) * burnsOn(ship) +
    valuation.lossOf(ship, ship.points) * chanceToExplode(rules, fireTest(battle, ship, false));
  return alight.map((burning) => ({ burning, loss: burnsOn(burning) * catches * ifCaught }));
}

export function fireRiskAt(rules: Rules, risks: readonly FireRisk[], ship: Ship): number {
  let sum = 0;
  for (const { burning, loss } of risks)
    if (basesWithin(rules, burning, ship, rules.fire.spreadRange)) sum += loss;
  return sum;
}
