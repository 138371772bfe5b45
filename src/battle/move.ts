// What the active ship's progress allows her, before any measuring.
import { bonuses } from '../rules/hooks.js';
import { totalOf, type Rules } from '../rules/ruleset.js';
import { sailsOf, type Ship } from '../rules/ship.js';
import { SAILS, type Sails, type Timing } from '../rules/terms.js';
import type { Reason } from './refusal.js';
import type { Move } from './state.js';

export function legsOf(rules: Rules, ship: Ship): number {
  const sails = sailsOf(ship);
  return sails === 'anchored' ? 0 : rules.sailing.legs[sails];
}

/** `leg` counts from 0. */
export function legLength(rules: Rules, ship: Ship, leg: number): number {
  return leg === 0 && ship.upgrades.length > 0
    ? ship.knots + totalOf(bonuses(rules, ship, 'firstLeg'))
    : ship.knots;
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
export function timingOf(ship: Ship, move: Move): Timing {
  return atLegEnd(move) || sailsOf(ship) === 'anchored' ? 'planned' : 'opportunity';
}

export function whyNotCarry(ship: Ship, sails: Sails): Reason | null {
  if (ship.kind === 'fort') return 'never-moves';
  if (ship.grappled.length > 0) return 'grappled';
  return sails === 'full' && ship.dismasted ? 'dismasted' : null;
}

export function whyNotSetSails(rules: Rules, ship: Ship, move: Move, sails: Sails): Reason | null {
  const change = Math.abs(SAILS.indexOf(sails) - SAILS.indexOf(ship.sails));
  if (move.step === 'move') return 'too-late';
  return whyNotCarry(ship, sails) ?? (change > rules.sailing.sailChange ? 'sails-too-far' : null);
}

export function whyNotSail(rules: Rules, ship: Ship, move: Move): Reason | null {
  if (ship.kind === 'fort') return 'never-moves';
  if (ship.grappled.length > 0) return 'grappled';
  return hasMoved(rules, ship, move) ? 'move-over' : null;
}

/** What must be done before she grapples or ends her activation. */
export function whyNotDone(rules: Rules, ship: Ship, move: Move): Reason | null {
  if (mustFallOff(move)) return 'must-fall-off';
  return hasMoved(rules, ship, move) ? null : 'move-unfinished';
}
