import type { Guns } from '../rules/guns.js';
import type { Rules } from '../rules/ruleset.js';
import { isLobbed, WEAPONS, type Band } from '../rules/terms.js';
import { bandOf, weaponsThatBear } from './range.js';

/** A stretch of distance over which a position's shot stays the same: beyond `from`, up to `to`. */
export interface Span {
  readonly from: number;
  readonly to: number;
  /** A range that stands for any in the span. */
  readonly range: number;
  readonly band: Band;
}

/** All that a player with a ruler needs to tell apart, nearest first. Stretches where nothing fires are left out. */
export function spansOf(rules: Rules, guns: Guns): Span[] {
  const reaches = WEAPONS.filter((weapon) => guns[weapon] > 0).flatMap((weapon) => [
    rules.weapons[weapon].range,
    isLobbed(weapon) ? rules.weapons[weapon].leastRange : 0,
  ]);
  const limits = [...new Set([0, rules.bands.pointBlank, rules.bands.effective, ...reaches])].sort(
    (a, b) => a - b,
  );
  return limits.slice(1).flatMap((to, index) => {
    const from = limits[index] ?? 0;
    const range = (from + to) / 2;
    return weaponsThatBear(rules, guns, range, 'clear').length === 0
      ? []
      : [{ from, to, range, band: bandOf(rules, range) }];
  });
}
