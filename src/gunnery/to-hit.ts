import { D10 } from '../dice/dice.js';
import type { Occasion } from '../rules/abilities/conditions.js';
import { bonuses, effectsAgainst, effectsAt, factorsOf } from '../rules/abilities/effects.js';
import type { Scene } from '../rules/placing.js';
import { totalOf, type Factor, type RulePath } from '../rules/ruleset.js';
import { sailsOf, type Ship } from '../rules/ship.js';
import type { Aim, Band, Position, Rake, Sight, Timing } from '../rules/terms.js';
import { windStrengthOf } from '../rules/wind-strength.js';

export interface ToHit {
  /** Not clamped: it may be 0 or less, or above 10. */
  readonly number: number;
  /** The base first, then each modifier that counts. */
  readonly factors: readonly Factor[];
  /** It picks the table of criticals. */
  readonly aim: Aim;
}

export interface Circumstances extends Occasion {
  readonly target: Ship;
  readonly band: Band;
  readonly sight: Sight;
  readonly aim: Aim;
  readonly rake: Rake;
  readonly position: Position;
  readonly timing: Timing;
  readonly ammunition: string;
}

function append(factors: Factor[], more: readonly Factor[]): void {
  for (const factor of more) factors.push(factor);
}

/** Each takes back a penalty that the shot has. That for aiming high is taken with whatever has changed it. */
function ignored(
  scene: Scene,
  firer: Ship,
  at: Occasion,
  factors: readonly Factor[],
  aimHigh: number,
): Factor[] {
  const effects = effectsAt(scene, firer, 'ignore', at);
  if (effects.length === 0) return [];
  return effects.flatMap(({ rule, value: row }, index, all) => {
    const penalty =
      row === 'aimHigh' ? aimHigh : totalOf(factors.filter((each) => each.rule === `toHit.${row}`));
    return penalty < 0 && all.findIndex(({ value }) => value === row) === index
      ? [{ rule, value: -penalty }]
      : [];
  });
}

/** `given` are the ammunition's modifier and the players' own. */
export function toHit(
  scene: Scene,
  firer: Ship,
  how: Circumstances,
  lobbed: boolean,
  given: readonly Factor[] = [],
): ToHit {
  const table = scene.rules.toHit;
  const { target } = how;
  const factors: Factor[] = [{ rule: 'toHit.base', value: table.base }];
  const add = (rule: RulePath, value: number): void => {
    if (value !== 0) factors.push({ rule, value });
  };
  const aim = lobbed ? 'high' : how.aim;
  const at = aim === how.aim ? how : { ...how, aim };
  if (aim === 'high') {
    add('toHit.aimHigh', table.aimHigh);
    append(factors, bonuses(scene, firer, 'aimHigh', at));
  }
  const aimHigh = totalOf(factors) - table.base;
  if (lobbed) add('toHit.lobbed', table.lobbed);
  if (how.band === 'point-blank' && !lobbed) add('toHit.pointBlank', table.pointBlank);
  if (how.band === 'long') add('toHit.longRange', table.longRange);
  if (firer.crew === 'veteran') add('toHit.veteran', table.veteran);
  if (firer.crew === 'inexperienced') add('toHit.inexperienced', table.inexperienced);
  if (how.timing === 'opportunity') add('toHit.opportunity', table.opportunity);
  if (sailsOf(firer) === 'full') add('toHit.firerFullSails', table.firerFullSails);
  if (sailsOf(firer) === 'anchored') add('toHit.firerAnchored', table.firerAnchored);
  if (firer.rowing) add('toHit.underOars', table.underOars);
  if (windStrengthOf(scene) === 'strong') add('toHit.strongWind', table.strongWind);
  if (sailsOf(target) === 'full') add('toHit.targetFullSails', table.targetFullSails);
  if (sailsOf(target) === 'anchored') add('toHit.targetAnchored', table.targetAnchored);
  add(`toHit.size.${target.size}`, table.size[target.size]);
  const earlier = firer.fired.length - (firer.fired.includes('muskets') ? 1 : 0);
  if (earlier === 2) add('toHit.thirdPosition', table.thirdPosition);
  if (earlier === 3) add('toHit.fourthPosition', table.fourthPosition);
  if (how.sight === 'partial' && !lobbed) add('toHit.partlyVisible', table.partlyVisible);
  append(factors, ignored(scene, firer, at, factors, aimHigh));
  append(factors, bonuses(scene, firer, 'toHit', at));
  append(factors, factorsOf(effectsAgainst(scene, firer, 'toBeHit', at)));
  append(factors, given);
  return { number: totalOf(factors), factors, aim };
}

/** Which is also how many faces hit. Ten always misses, and a number of 0 or less outranks the 1. */
export function highestHit(number: number): number {
  return Math.max(0, Math.min(number, D10 - 1));
}

export function isHit(face: number, number: number): boolean {
  return face <= highestHit(number);
}
