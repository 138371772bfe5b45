import { compass, turnBetween } from '../geometry/compass.js';
import { TOLERANCE } from '../geometry/point.js';
import type { Scene } from '../rules/placing.js';
import type { Ship } from '../rules/ship.js';
import { skillTest, type SkillTest } from '../rules/skill.js';
import { forceStop } from './forced-stop.js';
import { clearTurn } from './turning.js';
import { mustFallOff } from './move.js';
import { refuse } from './refusal.js';
import type { Battle, Move } from './state.js';
import type { Umpire } from './umpire.js';

export function mustTack(battle: Battle, ship: Ship, heading = ship.heading): boolean {
  return (
    !ship.rowing && Math.abs(turnBetween(heading, battle.wind)) < battle.rules.sailing.tackAngle - TOLERANCE
  );
}

export function tackTest(scene: Scene, ship: Ship): SkillTest {
  return skillTest(scene, ship, 'tack');
}

/** Whether she came through the wind; if not, her move ends there. */
export function tack(umpire: Umpire, ship: Ship): boolean {
  const { passed } = umpire.take(tackTest(umpire.battle, ship));
  if (!passed) forceStop(umpire, ship.id, 'tack');
  return passed;
}

/** The turn that takes her out of the wind's eye, whatever her angle or rudder, as far as there is room. */
export function fallOffTurn(battle: Battle, ship: Ship, to: 'port' | 'starboard'): number {
  const toWind = turnBetween(ship.heading, battle.wind);
  const { tackAngle } = battle.rules.sailing;
  const degrees = to === 'port' ? Math.floor(toWind - tackAngle) : Math.ceil(toWind + tackAngle);
  return clearTurn(battle, ship, ship, degrees) + 0;
}

export function fallOff(umpire: Umpire, ship: Ship, move: Move, to: 'port' | 'starboard'): void {
  if (!mustFallOff(move)) refuse(move.stop === 'tack' ? 'already-turned' : 'not-stopped');
  const degrees = fallOffTurn(umpire.battle, ship, to);
  umpire.emit({ type: 'fellOff', ship: ship.id, heading: compass(ship.heading + degrees), degrees });
}
