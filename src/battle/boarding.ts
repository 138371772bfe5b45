import { D10 } from '../dice/dice.js';
import { isHit } from '../gunnery/to-hit.js';
import { banOn, bonuses, powerOf, secondThrow } from '../rules/abilities/effects.js';
import { LIMITS } from '../rules/limits.js';
import { basesWithin, type Scene } from '../rules/placing.js';
import { isRulePath, rulesOf, totalOf, type Factor } from '../rules/ruleset.js';
import { grappleOf, isEnemy, isFriend, type Ship } from '../rules/ship.js';
import { ownModifier, skillTest, type SkillTest } from '../rules/skill.js';
import { daresAttack } from './attack-test.js';
import { dealDamage, type DamageDealt } from './damage.js';
import type { Melee, Party } from './events.js';
import type { FightOrder } from './orders.js';
import { insist, refuse, type Reason } from './refusal.js';
import type { Battle } from './state.js';
import { haltSuddenly } from './sudden-halt.js';
import type { Umpire } from './umpire.js';

export function whyNotGrapple({ rules, setup }: Battle, ship: Ship, enemy: Ship): Reason | null {
  if (!rules.boarding.enabled) return 'rule-off';
  if (ship.grappled.length > 0) return 'grappled';
  if (!isEnemy(ship, enemy) || ship.kind === 'fort' || enemy.kind === 'fort') return 'cannot-grapple';
  if (banOn(rules, ship, 'grapple') !== null) return 'banned';
  return setup.mode === 'table' || basesWithin(rules, ship, enemy, rules.boarding.range)
    ? null
    : 'out-of-reach';
}

export function grappleTest(scene: Scene, ship: Ship, enemy: Ship): SkillTest {
  return skillTest(scene, ship, 'grapple', [], enemy);
}

export function grapple(umpire: Umpire, ship: Ship, enemy: Ship): void {
  const { battle } = umpire;
  const obstacle = whyNotGrapple(battle, ship, enemy);
  if (obstacle !== null)
    refuse(obstacle, obstacle === 'out-of-reach' ? battle.rules.boarding.range : undefined);
  if (!daresAttack(umpire, ship, enemy)) return;
  if (umpire.take(grappleTest(battle, umpire.ship(ship.id), enemy), enemy).passed) {
    umpire.emit({ type: 'grappled', ship: ship.id, other: enemy.id });
    haltSuddenly(umpire, [ship, enemy]);
  }
}

/** Whether she got away. */
export function breakFree(umpire: Umpire, { id, grappled, rowing }: Ship): boolean {
  if (grappled.length === 0) refuse('not-grappled');
  if (!umpire.passes(id, 'breakFree')) return false;
  umpire.emit({ type: 'released', ship: id });
  if (!rowing) umpire.emit({ type: 'sailsSet', ship: id, sails: 'light', forced: true });
  umpire.emit({ type: 'ceasedFire', ship: id });
  return true;
}

export function whyNotFight({ ships }: Battle, ship: Ship): Reason | null {
  if (ship.grappled.length === 0) return 'not-grappled';
  return grappleOf(ships, ship).some((member) => member.fought) ? 'already-fought' : null;
}

/** The dice and the number that a ship brings to a fight. */
export function partyOf(battle: Battle, ship: Ship, enemy: Ship, attacking = true, modifier = 0): Party {
  const { rules, ships } = battle;
  const table = rules.boarding;
  const factors: Factor[] = [{ rule: 'boarding.toHit', value: table.toHit }];
  if (ship.crew !== 'regular') factors.push({ rule: `boarding.${ship.crew}`, value: table[ship.crew] });
  const group = grappleOf(ships, ship);
  const strength = (party: Ship): number =>
    group.reduce((sum, each) => sum + (isFriend(party, each.side) ? each.points : 0), 0);
  if (group.length > 2 && strength(ship) > strength(enemy)) {
    factors.push({ rule: 'boarding.stronger', value: table.stronger });
  }
  const at = { target: enemy, attacking };
  factors.push(...bonuses(battle, ship, 'fight', at), ...ownModifier(modifier));
  const extra = bonuses(battle, ship, 'fightDice', at);
  const dice = Math.max(0, Math.min(LIMITS.dice, table.dice[ship.size] + totalOf(extra)));
  const party = { ship: ship.id, dice, number: totalOf(factors), factors };
  return extra.every(({ rule }) => isRulePath(rule)) ? party : { ...party, extraDice: extra };
}

/** The damage that her abilities may do before the fight, on one test. */
function beforeFight(umpire: Umpire, id: string, enemy: string, attacking: boolean): DamageDealt[] {
  const target = umpire.ship(enemy);
  const factors = bonuses(umpire.battle, umpire.ship(id), 'beforeFight', { target, attacking });
  if (factors.length === 0) return [];
  for (const factor of factors) umpire.invoke(id, factor);
  return umpire.passes(id, 'swivelGuns', [], target)
    ? [{ ship: enemy, points: totalOf(factors), by: id }]
    : [];
}

function rollParty(umpire: Umpire, own: Ship, enemy: Ship, attacking: boolean, modifier?: number): Melee {
  const party = partyOf(umpire.battle, own, enemy, attacking, modifier);
  const { ship, dice: count, number } = party;
  const { melee } = umpire.withLuck(
    ship,
    secondThrow(umpire.battle, own, 'fight', { target: enemy, attacking }),
    (dice) => {
      const faces =
        count > 0 && number > 0 ? dice.roll({ purpose: 'fight', sides: D10, count, ship, number }) : [];
      return {
        kind: 'fight',
        melee: { ...party, faces, hits: faces.filter((face) => isHit(face, number)).length },
      };
    },
    (thrown) => thrown.melee.hits < thrown.melee.faces.length,
  );
  umpire.spend(ship, [...rulesOf(party.factors), ...rulesOf(party.extraDice)]);
  return melee;
}

function fightDamage(umpire: Umpire, melee: Melee, enemy: string, defending: boolean): DamageDealt {
  const { battle } = umpire;
  const target = umpire.ship(melee.ship);
  let hits = melee.hits;
  const rule = powerOf(battle, umpire.ship(enemy), 'cancelHits', { target, attacking: !defending });
  if (rule !== null && hits > 0) {
    umpire.invoke(enemy, { rule, value: 1 });
    for (let hit = 0; hit < melee.hits; hit++) if (umpire.passes(enemy, 'surgeon', [], target)) hits--;
  }
  return { ship: enemy, points: hits * battle.rules.boarding.damage, by: melee.ship };
}

export function fight(umpire: Umpire, attacker: Ship, order: FightOrder): void {
  const defender = umpire.named(order.at);
  insist(whyNotFight(umpire.battle, attacker));
  if (!attacker.grappled.includes(defender.id)) refuse('not-grappled');
  if (order.strikeModifier)
    umpire.modify({ ship: defender.id, tests: ['strike'], value: order.strikeModifier });
  dealDamage(umpire, 'swivelGuns', [
    ...beforeFight(umpire, attacker.id, defender.id, true),
    ...beforeFight(umpire, defender.id, attacker.id, false),
  ]);
  const ship = umpire.ship(attacker.id);
  const enemy = umpire.ship(defender.id);
  if (!ship.grappled.includes(enemy.id)) return;
  const ours = rollParty(umpire, ship, enemy, true, order.modifier);
  const theirs = rollParty(umpire, enemy, ship, false, order.enemyModifier);
  const group = grappleOf(umpire.battle.ships, ship).map(({ id }) => id);
  umpire.emit({ type: 'fought', ship: ship.id, melees: [ours, theirs], group });
  dealDamage(umpire, 'fight', [
    fightDamage(umpire, ours, enemy.id, true),
    fightDamage(umpire, theirs, ship.id, false),
  ]);
}
