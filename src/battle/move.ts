// What the active ship's progress allows her, before any measuring.
import { banOn, bonuses } from '../rules/abilities/effects.js';
import type { Scene } from '../rules/placing.js';
import { totalOf, type Rules } from '../rules/ruleset.js';
import { sailsOf, type Ship } from '../rules/ship.js';
import { SAILS, type Sails, type Timing } from '../rules/terms.js';
import { windOnLeg } from '../rules/wind-strength.js';
import type { Reason } from './refusal.js';
import type { Move } from './state.js';

export function legsOf(rules: Rules, ship: Ship): number {
  const sails = sailsOf(ship);
  return sails === 'anchored' || banOn(rules, ship, 'move') !== null ? 0 : rules.sailing.legs[sails];
}

/** `leg` counts from 0. */
export function legLength(scene: Scene, ship: Ship, leg: number): number {
  return Math.max(
    0,
    ship.knots + windOnLeg(scene, ship) + totalOf(bonuses(scene, ship, 'speed', { leg: leg + 1 })),
  );
}

export function hasMoved(rules: Rules, ship: Ship, move: Move): boolean {
  return move.stop !== null || (move.along === 0 && move.legs >= legsOf(rules, ship));
}

/** A forced stop counts as one. */
export function atLegEnd(move: Move): boolean {
  return move.stop !== null || (move.legs > 0 && move.along === 0);
}

export function mustFallOff(move: Move): boolean {
  return move.stop === 'tack' && !move.turned;
}

/** Of a shot in her own activation. */
export function timingOf(rules: Rules, ship: Ship, move: Move): Timing {
  return atLegEnd(move) || legsOf(rules, ship) === 0 ? 'planned' : 'opportunity';
}

export function whyNotUnderWay(ship: Ship): Reason | null {
  if (ship.kind === 'fort') return 'never-moves';
  return ship.grappled.length > 0 ? 'grappled' : null;
}

export function whyNotCarry(rules: Rules, ship: Ship, sails: Sails): Reason | null {
  const obstacle = whyNotUnderWay(ship) ?? (ship.rowing ? 'under-oars' : null);
  if (obstacle !== null || sails !== 'full') return obstacle;
  return ship.dismasted ? 'dismasted' : banOn(rules, ship, 'fullSails') && 'banned';
}

export function whyNotSetSails(rules: Rules, ship: Ship, move: Move, sails: Sails): Reason | null {
  const change = Math.abs(SAILS.indexOf(sails) - SAILS.indexOf(ship.sails));
  if (move.step === 'move') return 'too-late';
  return whyNotCarry(rules, ship, sails) ?? (change > rules.sailing.sailChange ? 'sails-too-far' : null);
}

export function whyNotSail(rules: Rules, ship: Ship, move: Move): Reason | null {
  if (ship.kind === 'fort') return 'never-moves';
  if (ship.grappled.length > 0) return 'grappled';
  if (!hasMoved(rules, ship, move)) return null;
  return banOn(rules, ship, 'move') === null ? 'move-over' : 'banned';
}

/** What must be done before she grapples or ends her activation. */
export function whyNotDone(rules: Rules, ship: Ship, move: Move): Reason | null {
  if (mustFallOff(move)) return 'must-fall-off';
  return hasMoved(rules, ship, move) ? null : 'move-unfinished';
}
