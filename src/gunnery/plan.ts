import { powerOf } from '../rules/hooks.js';
import type { Factor, RulePath, Rules } from '../rules/ruleset.js';
import type { OneOff, Ship } from '../rules/ship.js';
import { skillTest, type SkillTest } from '../rules/skill.js';
import { isLobbed } from '../rules/terms.js';
import type { Aim, Band, Position, Rake, Sight, Timing, Weapon } from '../rules/terms.js';
import { canRake } from './rake.js';
import { bandOf, gunsAt, weaponsThatBear } from './range.js';
import type { Fall } from './scatter.js';
import { toHit, type ToHit } from './to-hit.js';

/** What measuring tells: geometry supplies it on the chart, the player at a real table. */
export interface Facts {
  readonly position: Position;
  readonly range: number;
  readonly rake: Rake;
  readonly sight: Sight;
  readonly aim: Aim;
  readonly timing: Timing;
  /** Where missed shells would fall; null at a real table, where the player is asked. */
  readonly falls: readonly Fall[] | null;
}

export interface Battery {
  readonly weapon: Weapon;
  readonly dice: number;
}

export interface Salvo extends Facts {
  readonly band: Band;
  readonly batteries: readonly Battery[];
  /** The number for the guns and for the lobbed weapons; null where none fires. */
  readonly direct: ToHit | null;
  readonly lobbed: ToHit | null;
  /** Every multiplier that the shot earns, and what they come to. */
  readonly multipliers: readonly Factor[];
  readonly multiplier: number;
  /** The highest face that is a critical; 0 against grappled ships. */
  readonly criticalOn: number;
  /** The rule by which misses are rolled again. */
  readonly reroll: RulePath | null;
}

/** All that is known of a shot before any die. The roll, the odds and the explanation all read it. */
export interface Plan {
  readonly firer: string;
  readonly target: string;
  /** Null when the muskets fire alone. */
  readonly salvo: Salvo | null;
  readonly muskets: SkillTest | null;
  /** The rule by which she may still roll all of it again. */
  readonly luck: RulePath | null;
}

export function unspent(rules: Rules, ship: Ship, oneOff: OneOff): RulePath | null {
  return ship.upgrades.length === 0 || ship.spent.includes(oneOff) ? null : powerOf(rules, ship, oneOff);
}

function multipliersOf({ multipliers }: Rules, band: Band, rake: Rake): Factor[] {
  const earned: Factor[] = [];
  if (band === 'point-blank') earned.push({ rule: 'multipliers.pointBlank', value: multipliers.pointBlank });
  if (rake === 'bow') earned.push({ rule: 'multipliers.bowRake', value: multipliers.bowRake });
  if (rake === 'stern') earned.push({ rule: 'multipliers.sternRake', value: multipliers.sternRake });
  return earned;
}

function planSalvo(rules: Rules, firer: Ship, target: Ship, facts: Facts): Salvo {
  const { position, range, aim, timing } = facts;
  const guns = gunsAt(firer, position);
  const sight = rules.sight ? facts.sight : 'clear';
  const rake = canRake(position) ? facts.rake : 'none';
  const band = bandOf(rules, range);
  const weapons = weaponsThatBear(rules, guns, range, sight);
  const how = { band, sight, aim, timing };
  const direct = weapons.some((weapon) => !isLobbed(weapon)) ? toHit(rules, firer, target, how, false) : null;
  const lobbed = weapons.some(isLobbed) ? toHit(rules, firer, target, how, true) : null;
  const multipliers = direct === null ? [] : multipliersOf(rules, band, rake);
  let multiplier = 1;
  for (const { value } of multipliers) {
    multiplier = rules.stacking === 'product' ? multiplier * value : Math.max(multiplier, value);
  }
  return {
    position,
    range,
    rake,
    sight,
    aim,
    timing,
    falls: lobbed === null ? null : facts.falls,
    band,
    batteries: weapons.map((weapon) => ({ weapon, dice: guns[weapon] })),
    direct,
    lobbed,
    multipliers,
    multiplier,
    criticalOn: target.grappled.length > 0 ? 0 : rules.criticalOn,
    reroll: unspent(rules, firer, 'rerollFirstShot'),
  };
}

/** With no facts, the muskets fire alone. */
export function planShot(
  rules: Rules,
  firer: Ship,
  target: Ship,
  facts: Facts | null,
  muskets: boolean,
): Plan {
  return {
    firer: firer.id,
    target: target.id,
    salvo: facts === null ? null : planSalvo(rules, firer, target, facts),
    muskets: muskets ? skillTest(rules, firer, 'muskets', [], powerOf(rules, firer, 'rerollMuskets')) : null,
    luck: unspent(rules, firer, 'luck'),
  };
}

export function toHitOf(salvo: Salvo, weapon: Weapon): ToHit {
  const found = isLobbed(weapon) ? salvo.lobbed : salvo.direct;
  if (found === null) throw new RangeError(`no ${weapon} fires in this salvo`);
  return found;
}

/** Guns that cannot hit are not rolled; a lobbed die always is, to see where it falls. */
export function isRolled(salvo: Salvo, weapon: Weapon): boolean {
  return isLobbed(weapon) || toHitOf(salvo, weapon).number > 0;
}
