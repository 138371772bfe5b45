// The one question that every rule asks: what counts at this hook, for this ship, now?
import { circleClearance } from '../../geometry/circle.js';
import { TOLERANCE } from '../../geometry/point.js';
import { basesWithin, sceneOfRules, type Scene } from '../placing.js';
import type { Citation, Factor, Rules } from '../ruleset.js';
import { baseOf, isFriend, type Ship } from '../ship.js';
import type { Catalogue } from './catalogue.js';
import { allHold, type Occasion } from './conditions.js';
import { isSo, NOTHING_SAID } from './facts.js';
import type { Ban, Hook, HookValue, Reach } from './grammar.js';
import { holdingsOf, lentByArea, type Held } from './holdings.js';

const NONE: readonly never[] = [];
const ANY_TIME: Occasion = {};

export function usesLeft(ship: Ship, { allowance }: Pick<Held, 'allowance'>): number {
  if (allowance === null) return Infinity;
  if (allowance.oneOff !== null) return ship.spent.includes(allowance.oneOff) ? 0 : 1;
  let left = allowance.count;
  for (const { rule } of ship.used) if (rule === allowance.counter) left--;
  return Math.max(0, left);
}

function reaches(
  { rules, said = NOTHING_SAID }: Scene,
  lender: Ship,
  ship: Ship,
  reach: Reach | null,
): boolean {
  if (typeof reach !== 'number') return true;
  if (!said.measuring) return basesWithin(rules, lender, ship, reach);
  return isSo(said, { kind: 'within', ship: ship.id, other: lender.id, distance: reach });
}

/** False only if nothing can count at the hook. It is what keeps a game with no abilities quick. */
function mayHave({ rules, areas }: Scene, ship: Ship, hook: Hook): boolean {
  return areas !== undefined || holdingsOf(rules, ship).hooks.has(hook);
}

function mayLend({ lendsWidely }: Catalogue, other: Ship, ship: Ship): boolean {
  if (!lendsWidely && other.abilities.length === 0 && other.markers.length === 0) return false;
  return isFriend(ship, other.side) && other.status === 'fighting' && other.id !== ship.id;
}

/** False only if nothing that she can use has a limit, so that there are no uses to count. */
export function mayHaveLimits({ rules, ships, areas }: Scene, ship: Ship): boolean {
  const { limited, catalogue } = holdingsOf(rules, ship);
  return limited || areas !== undefined || ships.some((other) => mayLend(catalogue, other, ship));
}

/** Her own effects first, then those of the areas that she lies in, then her friends'. Each counts once, whoever brings it. */
export function effectsAt<H extends Hook>(
  scene: Scene,
  ship: Ship,
  hook: H,
  at: Occasion = ANY_TIME,
): readonly Held<H>[] {
  return mayHave(scene, ship, hook) ? gathered(scene, ship, hook, at) : NONE;
}

/** The effects of the ship that an occasion is aimed at. To her, the target is the ship that acts. */
export function effectsAgainst<H extends Hook>(
  scene: Scene,
  ship: Ship,
  hook: H,
  at: Occasion,
): readonly Held<H>[] {
  const { target } = at;
  return target !== undefined && mayHave(scene, target, hook)
    ? gathered(scene, target, hook, { ...at, target: ship })
    : NONE;
}

function gathered<H extends Hook>(scene: Scene, ship: Ship, hook: H, at: Occasion): readonly Held<H>[] {
  const { rules } = scene;
  const { own, catalogue } = holdingsOf(rules, ship);
  let found = added(NONE, own[hook], scene, ship, at, null);
  for (const area of scene.areas ?? NONE) {
    const held: readonly Held<H>[] | undefined = lentByArea(rules, area.ability)[hook];
    if (held !== undefined && circleClearance(baseOf(rules, ship), area) < -TOLERANCE)
      found = added(found, held, scene, ship, at, null);
  }
  if (!catalogue.lentHooks.has(hook) || own.ignoresFriends !== undefined) return found;
  for (const other of scene.ships) {
    if (mayLend(catalogue, other, ship))
      found = added(found, holdingsOf(rules, other).lent[hook], scene, ship, at, other);
  }
  return found;
}

function added<H extends Hook>(
  found: readonly Held<H>[],
  more: readonly Held<H>[] | undefined,
  scene: Scene,
  ship: Ship,
  at: Occasion,
  lender: Ship | null,
): readonly Held<H>[] {
  if (more === undefined) return found;
  let all = found;
  for (const held of more) {
    if (usesLeft(ship, held) === 0 || all.some(({ rule }) => rule === held.rule)) continue;
    if (
      allHold(held.checks, scene, ship, at) &&
      (lender === null || reaches(scene, lender, ship, held.reach))
    )
      all = all.length === 0 ? [held] : [...all, held];
  }
  return all;
}

export type NumberHook = { [H in Hook]: HookValue<H> extends number ? H : never }[Hook];

export function factorsOf(effects: readonly Held<NumberHook>[]): readonly Factor[] {
  return effects.length === 0 ? NONE : effects.map(({ rule, value }) => ({ rule, value }));
}

/** What adds up at a hook. */
export function bonuses(scene: Scene, ship: Ship, hook: NumberHook, at?: Occasion): readonly Factor[] {
  return factorsOf(effectsAt(scene, ship, hook, at));
}

const costOfUse = ({ allowance }: Held): number =>
  allowance === null ? 0 : allowance.per === 'turn' ? 1 : 2;

/** Of several that do the same, the rule of the one that costs her least to use; null if there is none. */
export function cheapest(effects: readonly Held[]): Citation | null {
  if (effects.length === 0) return null;
  return effects.reduce((best, each) => (costOfUse(each) < costOfUse(best) ? each : best)).rule;
}

/** The rule that gives a ship a power, or null if she lacks it. */
export function powerOf(scene: Scene, ship: Ship, hook: Hook, at?: Occasion): Citation | null {
  return cheapest(effectsAt(scene, ship, hook, at));
}

/** For the hooks that cannot be lent, which need no table around her. */
export function innateEffects<H extends Hook>(
  rules: Rules,
  ship: Ship,
  hook: H,
  at = ANY_TIME,
): readonly Held<H>[] {
  const { own, hooks } = holdingsOf(rules, ship);
  return !hooks.has(hook) ? NONE : added(NONE, own[hook], sceneOfRules(rules), ship, at, null);
}

export function hasInnate(rules: Rules, ship: Ship, hook: Hook): boolean {
  return innateEffects(rules, ship, hook).length > 0;
}

/** The rule that bars her from it; null if none does. */
export function banOn(rules: Rules, ship: Ship, ban: Ban): Citation | null {
  const bans = innateEffects(rules, ship, 'cannot');
  return bans.length === 0 ? null : (bans.find(({ value }) => value === ban)?.rule ?? null);
}

export function hasMuskets(rules: Rules, ship: Ship): boolean {
  return rules.muskets.enabled || hasInnate(rules, ship, 'muskets');
}

/** The rule by which she may choose to throw all the dice again. One kept for this kind of throw goes before one for any. */
export function secondThrow(
  scene: Scene,
  ship: Ship,
  kind: Exclude<HookValue<'reroll'>, 'any'>,
  at: Occasion,
): Citation | null {
  const effects = effectsAt(scene, ship, 'reroll', at);
  if (effects.length === 0) return null;
  const open = effects.filter(
    ({ rule }) => !ship.standingAnswers.some((each) => each.rule === rule && !each.again),
  );
  const fitting = [kind, 'any'].flatMap((wanted) => open.filter(({ value }) => value === wanted));
  return cheapest(fitting);
}
