import { banOn } from '../rules/abilities/effects.js';
import { basesWithin, type Scene } from '../rules/placing.js';
import { isFriend, type Ship } from '../rules/ship.js';
import { skillTest, type SkillTest } from '../rules/skill.js';
import { teamsOf } from './alliances.js';
import { refuse, type Reason } from './refusal.js';
import type { Battle } from './state.js';
import type { Umpire } from './umpire.js';

/** The side of the enemy who last damaged her, or else the only enemy side, or the first of the only enemy alliance. */
function captorOf(umpire: Umpire, ship: Ship): string | undefined {
  if (ship.hurtBy !== null) return umpire.ship(ship.hurtBy).side;
  const enemies = teamsOf(umpire.battle.setup).filter(({ side }) => !isFriend(ship, side));
  return enemies.length === 1 ? enemies[0]?.side : undefined;
}

/** As she strikes. */
export function takePrize(umpire: Umpire, id: string): void {
  const side = umpire.battle.rules.prizes.enabled ? captorOf(umpire, umpire.ship(id)) : undefined;
  if (side !== undefined) umpire.emit({ type: 'captured', ship: id, side });
}

export function whyNotRetake({ rules, setup }: Battle, ship: Ship, prize: Ship): Reason | null {
  if (!rules.prizes.enabled || !rules.boarding.enabled) return 'rule-off';
  if (prize.status !== 'struck' || (prize.prizeOf !== null && isFriend(ship, prize.prizeOf)))
    return 'not-a-prize';
  if (ship.grappled.length > 0) return 'grappled';
  if (ship.kind === 'fort' || prize.kind === 'fort') return 'cannot-grapple';
  if (banOn(rules, ship, 'grapple') !== null) return 'banned';
  return setup.mode === 'table' || basesWithin(rules, ship, prize, rules.boarding.range)
    ? null
    : 'out-of-reach';
}

export function retakeTest(scene: Scene, ship: Ship): SkillTest {
  return skillTest(scene, ship, 'retake');
}

/** A friend is fighting again, though she does not shoot this turn; any other ship changes hands as a prize. */
export function retake(umpire: Umpire, ship: Ship, prize: Ship): void {
  const { battle } = umpire;
  const obstacle = whyNotRetake(battle, ship, prize);
  if (obstacle !== null)
    refuse(obstacle, obstacle === 'out-of-reach' ? battle.rules.boarding.range : undefined);
  if (!umpire.take(retakeTest(battle, ship)).passed) return;
  const { id } = prize;
  if (!isFriend(ship, prize.side)) {
    umpire.emit({ type: 'captured', ship: id, side: ship.side });
    return;
  }
  umpire.emit({ type: 'retaken', ship: id, by: ship.id });
  if (!prize.rowing && prize.sails !== 'light')
    umpire.emit({ type: 'sailsSet', ship: id, sails: 'light', forced: true });
  if (!prize.ceasedFire) umpire.emit({ type: 'ceasedFire', ship: id });
}
