// What follows from a shot besides its damage.
import { SAVING_TESTS, type Plan } from '../gunnery/plan.js';
import type { Outcome } from '../gunnery/roll.js';
import { citedIn, rowOf } from '../rules/abilities/definitions.js';
import { mayHaveLimits } from '../rules/abilities/effects.js';
import { isRulePath, rulesOf } from '../rules/ruleset.js';
import { riskAbilities } from './ability-losses.js';
import { applyCritical } from './criticals.js';
import { mark } from './markers.js';
import type { Umpire } from './umpire.js';

/** Counts the uses of what the two ships brought to the shot. */
export function spendOnShot(umpire: Umpire, plan: Plan, outcome: Outcome): void {
  const { salvo, firer, target } = plan;
  const mayCount = (id: string): boolean => mayHaveLimits(umpire.battle, umpire.ship(id));
  if (salvo !== null && (mayCount(firer) || mayCount(target))) {
    const { volleys, hits } = outcome;
    const factors = rulesOf([...(salvo.direct?.factors ?? []), ...(salvo.lobbed?.factors ?? [])]).filter(
      (rule) => !isRulePath(rule),
    );
    const against = factors.filter(
      (rule) => citedIn(umpire.battle.rules.definitions, rule)?.effect?.hook === 'toBeHit',
    );
    const own = factors.filter((rule) => !against.includes(rule));
    const rerolls = [salvo.reroll, ...rulesOf(salvo.rerollSome)];
    const onHits = [...rulesOf(salvo.hitBonuses), ...rulesOf(salvo.extraDamage)];
    const saves = [salvo.save?.rule, salvo.saveNonCritical?.rule];
    const rerolled = volleys.some(({ first }) => first !== null);
    umpire.spend(
      firer,
      [
        ...own,
        ...rulesOf(salvo.extraDice),
        ...rulesOf(salvo.oneGun),
        ...(rerolled ? rerolls : []),
        ...(hits > 0 ? onHits : []),
      ],
      [...rerolls, ...onHits],
    );
    umpire.spend(target, [...against, ...(volleys.some((each) => each.saves) ? saves : [])], saves);
  }
  if (plan.muskets && outcome.muskets) umpire.spendOnTest(plan.muskets, outcome.muskets);
  for (const hook of SAVING_TESTS) {
    const [saving, result] = [plan[hook], outcome[hook]];
    if (saving === undefined) continue;
    umpire.spend(target, result ? [saving.rule] : [], [saving.rule]);
    if (result) umpire.spendOnTest(saving.test, result);
  }
}

/** What the shot does to the target besides its damage. */
export function applyLasting(
  umpire: Umpire,
  { firer, target, salvo }: Plan,
  { criticals, hits, muskets }: Outcome,
): void {
  if (umpire.ship(target).status !== 'fighting') return;
  for (const { effect, marker } of criticals) {
    if (marker === undefined) applyCritical(umpire, target, effect);
    else mark(umpire, umpire.ship(target), marker, true);
    riskAbilities(umpire, target, 'lostOnCritical', umpire.ship(firer));
  }
  if (muskets?.passed) riskAbilities(umpire, target, 'lostOnMuskets', umpire.ship(firer));
  const ammunition =
    salvo?.ammunition && rowOf(umpire.battle.rules.definitions, 'ammunition', salvo.ammunition);
  if (!ammunition) return;
  if (ammunition.onHit && hits > 0) applyCritical(umpire, target, ammunition.onHit);
  if (ammunition.onCritical && criticals.length > 0) applyCritical(umpire, target, ammunition.onCritical);
}
