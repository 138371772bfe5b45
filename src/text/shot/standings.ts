// The values that each figure of a shot rests on, so that it can carry the mark of the least sure.
import type { Plan } from '../../gunnery/plan.js';
import type { Guns } from '../../rules/guns.js';
import { RULE_PATHS, type Citation } from '../../rules/ruleset.js';
import type { SkillTest } from '../../rules/skill.js';
import { isLobbed, WEAPONS } from '../../rules/terms.js';

export function rangeRules(guns: Guns): Citation[] {
  return WEAPONS.filter((weapon) => guns[weapon] > 0).map((weapon) => `weapons.${weapon}.range` as const);
}

export function testRules({ crew, bonuses }: SkillTest): Citation[] {
  return [crew, ...bonuses].map(({ rule }) => rule);
}

export function toHitRules({ salvo }: Plan): Citation[] {
  return [...(salvo?.direct?.factors ?? []), ...(salvo?.lobbed?.factors ?? [])].map(({ rule }) => rule);
}

export function multiplierRules({ salvo }: Plan): Citation[] {
  const rules = salvo?.multipliers.map(({ rule }) => rule) ?? [];
  return rules.length > 1 ? [...rules, 'stacking'] : rules;
}

/** The ammunition, and the abilities that change the damage without changing the number to hit. */
function effectRules({ salvo, halve, cancelCriticals }: Plan): Citation[] {
  const { ammunition, extraDice, oneGun, rerollSome, hitBonuses, extraDamage, save, saveNonCritical } =
    salvo ?? {};
  const cited = [
    extraDice,
    oneGun,
    rerollSome,
    hitBonuses,
    extraDamage,
    save,
    saveNonCritical,
    halve,
    cancelCriticals,
  ];
  const rules = cited.flat().flatMap((each) => each?.rule ?? []);
  return ammunition === undefined ? rules : [...rules, `ammunition.${ammunition}`];
}

/** The tables of criticals count too: they are part of every shot's mean. */
export function damageRules(plan: Plan): Citation[] {
  const { salvo, muskets } = plan;
  const hits = (salvo?.batteries ?? []).map(({ weapon }): Citation =>
    isLobbed(weapon) ? `weapons.${weapon}.damageDie` : `weapons.${weapon}.damage`,
  );
  const criticals = [salvo?.direct, salvo?.lobbed].flatMap((toHit) =>
    toHit
      ? RULE_PATHS.filter((path) => path.startsWith(`criticals.${toHit.aim}.`) && path.endsWith('.damage'))
      : [],
  );
  const musketry = muskets ? [...testRules(muskets), 'muskets.damage' as const] : [];
  return [
    ...toHitRules(plan),
    ...multiplierRules(plan),
    ...effectRules(plan),
    ...hits,
    ...criticals,
    ...musketry,
  ];
}
