import type { Box } from '../geometry/box.js';
import { GRID } from '../geometry/point.js';
import { sweepCircle } from '../geometry/sweep.js';
import { hasInnate } from '../rules/abilities/effects.js';
import type { Scene, Shoal } from '../rules/placing.js';
import type { Rules } from '../rules/ruleset.js';
import type { Ship } from '../rules/ship.js';
import { skillTest, type SkillTest } from '../rules/skill.js';
import type { Reason } from './refusal.js';

const NONE: readonly never[] = [];

/** A ship that stopped at a shoal's edge may have been rounded this far onto it. She has yet to enter it. */
const ROUNDING = 2 * GRID;

export function whyNoShoalTest(rules: Rules, ship: Ship): Reason | null {
  if (!rules.shoals.enabled) return 'rule-off';
  return hasInnate(rules, ship, 'shallowDraft') ? 'shallow-draft' : null;
}

/** Those that she could run aground on. */
export function shoalsFor({ rules, shoals = NONE }: Scene, ship: Ship): readonly Shoal[] {
  return shoals.length > 0 && whyNoShoalTest(rules, ship) === null ? shoals : NONE;
}

export function shoalTest(scene: Scene, ship: Ship): SkillTest {
  return skillTest(scene, ship, 'shoal');
}

/** How far along a straight run her base passes from deep water onto a shoal, each time, between `done` and `end`. */
export function shoalEntries(shoals: readonly Shoal[], base: Box, done: number, end: number): number[] {
  const stretches = shoals.flatMap((shoal) => sweepCircle(base, shoal) ?? []).sort((a, b) => a.from - b.from);
  const start = done === 0 ? -ROUNDING : done;
  const entries: number[] = [];
  let shallowTo = -Infinity;
  for (const { from, to } of stretches) {
    if (from >= shallowTo && from >= start && from < end) entries.push(from);
    shallowTo = Math.max(shallowTo, to);
  }
  return entries;
}
