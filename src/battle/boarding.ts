import { D10 } from '../dice/dice.js';
import { basesWithin } from '../gunnery/measure.js';
import { unspent } from '../gunnery/plan.js';
import { highestHit, isHit } from '../gunnery/to-hit.js';
import { bonuses, powerOf, type Hook } from '../rules/hooks.js';
import { totalOf, type Factor, type Rules } from '../rules/ruleset.js';
import { grappleOf, isEnemy, type Ship } from '../rules/ship.js';
import { skillTest, type SkillTest } from '../rules/skill.js';
import type { Melee, Party } from './events.js';
import { dealDamage, type DamageDealt } from './damage.js';
import { insist, refuse, type Reason } from './refusal.js';
import type { Battle } from './state.js';
import type { Umpire } from './umpire.js';

function againstMerchant(rules: Rules, ship: Ship, enemy: Ship, hook: Hook): Factor[] {
  return enemy.kind === 'merchant' ? bonuses(rules, ship, hook) : [];
}

export function whyNotGrapple({ rules, setup }: Battle, ship: Ship, enemy: Ship): Reason | null {
  if (!rules.boarding.enabled) return 'rule-off';
  if (ship.grappled.length > 0) return 'grappled';
  if (!isEnemy(ship, enemy) || ship.kind === 'fort' || enemy.kind === 'fort') return 'cannot-grapple';
  return setup.mode === 'table' || basesWithin(rules, ship, enemy, rules.boarding.range)
    ? null
    : 'out-of-reach';
}

export function grappleTest(rules: Rules, ship: Ship, enemy: Ship): SkillTest {
  return skillTest(rules, ship, 'grapple', [
    ...bonuses(rules, ship, 'grapple'),
    ...againstMerchant(rules, ship, enemy, 'grappleMerchant'),
    ...bonuses(rules, enemy, 'grappled'),
  ]);
}

export function grapple(umpire: Umpire, ship: Ship, enemy: Ship): void {
  const { battle } = umpire;
  const obstacle = whyNotGrapple(battle, ship, enemy);
  if (obstacle !== null)
    refuse(obstacle, obstacle === 'out-of-reach' ? battle.rules.boarding.range : undefined);
  if (umpire.take(grappleTest(battle.rules, ship, enemy)).passed) {
    umpire.emit({ type: 'grappled', ship: ship.id, other: enemy.id });
  }
}

/** Whether she got away. */
export function breakFree(umpire: Umpire, { id, grappled }: Ship): boolean {
  if (grappled.length === 0) refuse('not-grappled');
  if (!umpire.passes(id, 'breakFree')) return false;
  umpire.emit({ type: 'released', ship: id });
  umpire.emit({ type: 'sailsSet', ship: id, sails: 'light', forced: true });
  umpire.emit({ type: 'ceasedFire', ship: id });
  return true;
}

export function whyNotFight({ ships }: Battle, ship: Ship): Reason | null {
  if (ship.grappled.length === 0) return 'not-grappled';
  return grappleOf(ships, ship).some((member) => member.fought) ? 'already-fought' : null;
}

/** The dice and the number that a ship brings to a fight. */
export function partyOf({ rules, ships }: Battle, ship: Ship, enemy: Ship): Party {
  const table = rules.boarding;
  const factors: Factor[] = [{ rule: 'boarding.toHit', value: table.toHit }];
  if (ship.crew !== 'regular') factors.push({ rule: `boarding.${ship.crew}`, value: table[ship.crew] });
  const group = grappleOf(ships, ship);
  const strength = (side: string): number =>
    group.reduce((sum, each) => sum + (each.side === side ? each.points : 0), 0);
  if (group.length > 2 && strength(ship.side) > strength(enemy.side)) {
    factors.push({ rule: 'boarding.stronger', value: table.stronger });
  }
  factors.push(...bonuses(rules, ship, 'fight'), ...againstMerchant(rules, ship, enemy, 'fightMerchant'));
  const dice = table.dice[ship.size] + totalOf(againstMerchant(rules, ship, enemy, 'fightDiceMerchant'));
  return { ship: ship.id, dice, number: totalOf(factors), factors };
}

export function meanHits({ dice, number }: Party): number {
  return (dice * highestHit(number)) / D10;
}

function swivelGuns(umpire: Umpire, id: string, enemy: string): DamageDealt[] {
  const { rules } = umpire.battle;
  const ship = umpire.ship(id);
  if (unspent(rules, ship, 'firstFight') === null) return [];
  umpire.emit({ type: 'spent', ship: id, oneOff: 'firstFight' });
  const points = totalOf(bonuses(rules, ship, 'firstFight'));
  return umpire.passes(id, 'swivelGuns') ? [{ ship: enemy, points, by: id }] : [];
}

function rollParty(umpire: Umpire, party: Party): Melee {
  const { ship, dice: count, number } = party;
  return umpire.withLuck(
    ship,
    (dice) => {
      const faces =
        count > 0 && number > 0 ? dice.roll({ purpose: 'fight', sides: D10, count, ship, number }) : [];
      return {
        kind: 'fight',
        melee: { ...party, faces, hits: faces.filter((face) => isHit(face, number)).length },
      };
    },
    ({ melee }) => melee.hits < melee.faces.length,
  ).melee;
}

function fightDamage(umpire: Umpire, melee: Melee, enemy: string): DamageDealt {
  const { rules } = umpire.battle;
  let hits = melee.hits;
  if (powerOf(rules, umpire.ship(enemy), 'cancelHits') !== null) {
    for (let hit = 0; hit < melee.hits; hit++) if (umpire.passes(enemy, 'surgeon')) hits--;
  }
  return { ship: enemy, points: hits * rules.boarding.damage, by: melee.ship };
}

export function fight(umpire: Umpire, attacker: Ship, defender: Ship): void {
  insist(whyNotFight(umpire.battle, attacker));
  if (!attacker.grappled.includes(defender.id)) refuse('not-grappled');
  dealDamage(umpire, 'swivelGuns', [
    ...swivelGuns(umpire, attacker.id, defender.id),
    ...swivelGuns(umpire, defender.id, attacker.id),
  ]);
  const ship = umpire.ship(attacker.id);
  const enemy = umpire.ship(defender.id);
  if (!ship.grappled.includes(enemy.id)) return;
  const ours = rollParty(umpire, partyOf(umpire.battle, ship, enemy));
  const theirs = rollParty(umpire, partyOf(umpire.battle, enemy, ship));
  const group = grappleOf(umpire.battle.ships, ship).map(({ id }) => id);
  umpire.emit({ type: 'fought', ship: ship.id, melees: [ours, theirs], group });
  dealDamage(umpire, 'fight', [fightDamage(umpire, ours, enemy.id), fightDamage(umpire, theirs, ship.id)]);
}
