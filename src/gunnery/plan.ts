import type { Occasion } from '../rules/abilities/conditions.js';
import { BALL, rowOf, type Ammunition } from '../rules/abilities/definitions.js';
import {
  bonuses,
  cheapest,
  effectsAgainst,
  effectsAt,
  factorsOf,
  powerOf,
  secondThrow,
} from '../rules/abilities/effects.js';
import { ammunitionAt } from '../rules/ammunition.js';
import { NO_GUNS, parseGuns, type Guns } from '../rules/guns.js';
import { LIMITS } from '../rules/limits.js';
import type { Scene } from '../rules/placing.js';
import type { Citation, Factor, Rules } from '../rules/ruleset.js';
import type { Mutable, Ship } from '../rules/ship.js';
import { ownModifier, skillTest, withModifier, type SkillTest } from '../rules/skill.js';
import { isLobbed, WEAPONS } from '../rules/terms.js';
import type { Aim, Band, Position, Rake, Sight, Timing, Weapon } from '../rules/terms.js';
import { canRake } from './rake.js';
import { bandOf, gunsAt, weaponsThatBear } from './range.js';
import type { Fall } from './scatter.js';
import { toHit, type Circumstances, type ToHit } from './to-hit.js';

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

/** What the players add to a shot by their own word. */
export interface FreeHand {
  /** Added to the number to hit; for muskets alone, to their test. */
  readonly modifier?: number;
  /** Such as `1H`. They fire if guns of their kind would. */
  readonly extraDice?: string;
  /** The ids of the ruleset's further rows of the to-hit table that apply. */
  readonly switches?: readonly string[];
}

export interface ExtraDice {
  readonly rule: Citation;
  readonly guns: Guns;
}

export interface Battery {
  readonly weapon: Weapon;
  readonly dice: number;
}

/** The optional keys are there only where they count, so a plain shot is stored as it always was. */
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
  readonly reroll: Citation | null;
  /** The rules by which only so many are. They go to the guns that do most. */
  readonly rerollSome?: readonly Factor[];
  /** Where it is not ball. */
  readonly ammunition?: string;
  /** Counted in `batteries`. */
  readonly extraDice?: readonly ExtraDice[];
  /** Added to the number of one die: the first of the guns that do most. */
  readonly oneGun?: readonly Factor[];
  /** Added to each hit of the guns that are not lobbed, before multiplying. */
  readonly hitBonuses?: readonly Factor[];
  /** Added after multiplying, if any die hits. */
  readonly extraDamage?: readonly Factor[];
  /** The least face of a D6 that cancels a hit, and one that is no critical. */
  readonly save?: Factor;
  readonly saveNonCritical?: Factor;
}

/** A test of the target's that lessens the damage. */
export interface SavingTest {
  readonly rule: Citation;
  readonly test: SkillTest;
}

/** All that is known of a shot before any die. The roll, the odds and the explanation all read it. */
export interface Plan {
  readonly firer: string;
  readonly target: string;
  /** Null when the muskets fire alone. */
  readonly salvo: Salvo | null;
  readonly muskets: SkillTest | null;
  /** The rule by which she may still roll all of it again. */
  readonly luck: Citation | null;
  readonly cancelCriticals?: SavingTest;
  readonly halve?: SavingTest;
}

function multipliersOf(
  { multipliers }: Rules,
  band: Band,
  rake: Rake,
  ammunition: Ammunition | null,
): Factor[] {
  const earned: Factor[] = [];
  if (band === 'point-blank' && ammunition?.pointBlank !== false)
    earned.push({ rule: 'multipliers.pointBlank', value: multipliers.pointBlank });
  if (rake === 'bow') earned.push({ rule: 'multipliers.bowRake', value: multipliers.bowRake });
  if (rake === 'stern') earned.push({ rule: 'multipliers.sternRake', value: multipliers.sternRake });
  return earned;
}

export function circumstancesOf(
  rules: Rules,
  target: Ship,
  facts: Facts,
  ammunition: Ammunition | null,
): Circumstances {
  const { position, timing } = facts;
  return {
    target,
    band: bandOf(rules, facts.range),
    sight: rules.sight ? facts.sight : 'clear',
    aim: ammunition?.aim ?? facts.aim,
    rake: canRake(position) ? facts.rake : 'none',
    position,
    timing,
    ammunition: ammunition?.id ?? BALL,
  };
}

function givenFactors({ definitions }: Rules, ammunition: Ammunition | null, hand: FreeHand): Factor[] {
  const factors: Factor[] = ammunition?.toHit
    ? [{ rule: `ammunition.${ammunition.id}`, value: ammunition.toHit }]
    : [];
  for (const id of hand.switches ? new Set(hand.switches) : []) {
    const row = rowOf(definitions, 'toHitRows', id);
    if (row !== undefined) factors.push({ rule: `toHitRows.${id}`, value: row.value });
  }
  return hand.modifier ? [...factors, ...ownModifier(hand.modifier)] : factors;
}

export function extraGuns({ extraDice }: FreeHand): Guns {
  return (extraDice === undefined ? null : parseGuns(extraDice)) ?? NO_GUNS;
}

/** A file gives a position at most `LIMITS.dice`; whatever is added may come to as many again. */
const MOST_DICE = 2 * LIMITS.dice;

function withExtra(guns: Guns, extra: readonly ExtraDice[]): Guns {
  if (extra.length === 0) return guns;
  const sum = { ...guns };
  for (const weapon of WEAPONS)
    for (const each of extra) sum[weapon] = Math.min(MOST_DICE, sum[weapon] + each.guns[weapon]);
  return sum;
}

const lowest = (factors: readonly Factor[]): Factor | undefined =>
  factors.length < 2 ? factors[0] : factors.toSorted((a, b) => a.value - b.value)[0];

function addEffects(salvo: Mutable<Salvo>, scene: Scene, firer: Ship, how: Circumstances): void {
  const add = (
    key: 'rerollSome' | 'oneGun' | 'hitBonuses' | 'extraDamage',
    factors: readonly Factor[],
  ): void => {
    if (factors.length > 0) salvo[key] = factors;
  };
  if (salvo.reroll === null) add('rerollSome', bonuses(scene, firer, 'rerollMisses', how));
  if (salvo.direct !== null) {
    add('oneGun', bonuses(scene, firer, 'oneGun', how));
    add('hitBonuses', bonuses(scene, firer, 'damage', how));
  }
  add('extraDamage', bonuses(scene, firer, 'extraDamage', how));
  const save = lowest(factorsOf(effectsAgainst(scene, firer, 'save', how)));
  const saveNonCritical = lowest(factorsOf(effectsAgainst(scene, firer, 'saveNonCritical', how)));
  if (save !== undefined) salvo.save = save;
  if (saveNonCritical !== undefined && saveNonCritical.value < (save?.value ?? Infinity))
    salvo.saveNonCritical = saveNonCritical;
}

function planSalvo(scene: Scene, firer: Ship, facts: Facts, how: Circumstances, hand: FreeHand): Salvo {
  const { rules } = scene;
  const { range } = facts;
  const { target, position, band, sight, aim, rake, timing } = how;
  const ammunition = ammunitionAt(rules, firer, position);
  const extra: ExtraDice[] = effectsAt(scene, firer, 'extraDice', how).map(({ rule, value }) => ({
    rule,
    guns: value,
  }));
  if (hand.extraDice !== undefined) extra.push({ rule: 'players', guns: extraGuns(hand) });
  const guns = withExtra(gunsAt(firer, position), extra);
  const weapons = weaponsThatBear(rules, guns, range, sight, ammunition);
  const given = givenFactors(rules, ammunition, hand);
  const direct = weapons.some((weapon) => !isLobbed(weapon)) ? toHit(scene, firer, how, false, given) : null;
  const lobbed = weapons.some(isLobbed) ? toHit(scene, firer, how, true, given) : null;
  const multipliers = direct === null ? [] : multipliersOf(rules, band, rake, ammunition);
  let multiplier = 1;
  for (const { value } of multipliers) {
    multiplier = rules.stacking === 'product' ? multiplier * value : Math.max(multiplier, value);
  }
  const salvo: Mutable<Salvo> = {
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
    criticalOn: target.grappled.length > 0 ? 0 : (ammunition?.criticalOn ?? rules.criticalOn),
    reroll: powerOf(scene, firer, 'rerollAllMisses', how),
  };
  const fires = (each: ExtraDice): boolean => weapons.some((weapon) => each.guns[weapon] > 0);
  if (extra.some(fires)) salvo.extraDice = extra.filter(fires);
  if (ammunition !== null) salvo.ammunition = ammunition.id;
  addEffects(salvo, scene, firer, how);
  return salvo;
}

export const SAVING_TESTS = ['cancelCriticals', 'halve'] as const;

function addSavingTests(plan: Mutable<Plan>, scene: Scene, firer: Ship, target: Ship, at: Occasion): void {
  for (const hook of SAVING_TESTS) {
    const rule =
      hook === 'halve' || plan.salvo?.criticalOn ? cheapest(effectsAgainst(scene, firer, hook, at)) : null;
    if (rule !== null) plan[hook] = { rule, test: skillTest(scene, target, 'save', [], firer) };
  }
}

/** With no facts, the muskets fire alone. The ammunition is what she has loaded. */
export function planShot(
  scene: Scene,
  firer: Ship,
  target: Ship,
  facts: Facts | null,
  muskets: boolean,
  hand: FreeHand = {},
): Plan {
  const { rules } = scene;
  const how = facts && circumstancesOf(rules, target, facts, ammunitionAt(rules, firer, facts.position));
  const at: Occasion = how ?? { target, test: 'muskets' };
  const test = muskets ? skillTest(scene, firer, 'muskets', [], target) : null;
  const plan: Mutable<Plan> = {
    firer: firer.id,
    target: target.id,
    salvo: facts && how && planSalvo(scene, firer, facts, how, hand),
    muskets: test && facts === null ? withModifier(test, hand.modifier) : test,
    luck:
      (facts === null ? secondThrow(scene, firer, 'test', at) : null) ??
      secondThrow(scene, firer, 'shot', at),
  };
  addSavingTests(plan, scene, firer, target, at);
  return plan;
}

export function toHitOf(salvo: Salvo, weapon: Weapon): ToHit {
  const found = isLobbed(weapon) ? salvo.lobbed : salvo.direct;
  if (found === null) throw new RangeError(`no ${weapon} fires in this salvo`);
  return found;
}
