import { shipById, type Ship } from '../rules/ship.js';
import { SAILS, type Sails, type Timing } from '../rules/terms.js';
import { whyNotFight, whyNotGrapple } from './boarding.js';
import { roomAstern } from './backing.js';
import { whyNotSailOff } from './leaving.js';
import { whyNotChangeOars } from './oars.js';
import { whyNotRetake } from './prizes.js';
import { canTurn, turnLimits } from './turning.js';
import { whyNotWithdraw } from './land-and-edge.js';
import { loadOptions, type LoadOption } from './loading.js';
import { mustFallOff, timingOf, whyNotDone, whyNotSail, whyNotSetSails } from './move.js';
import type { Reason } from './refusal.js';
import { whyNotRepair } from './repair.js';
import { hasUsefulShot, shotsOf, type ShotOption } from './shots.js';
import type { Battle, Move } from './state.js';

/** What the active ship may do now, on the chart. */
export interface Options {
  readonly repair: boolean;
  /** By an ability, keeping her guns. */
  readonly freeRepair: boolean;
  readonly loads: readonly LoadOption[];
  /** Other than those that she carries. */
  readonly sails: readonly Sails[];
  /** She may change between oars and sail. */
  readonly oars: boolean;
  readonly sail: boolean;
  readonly turn: { readonly port: number; readonly starboard: number };
  readonly fallOff: boolean;
  /** The farthest that she may back. */
  readonly back: number;
  readonly withdraw: boolean;
  readonly sailOff: boolean;
  readonly timing: Timing;
  readonly shots: readonly ShotOption[];
  readonly grapple: readonly string[];
  /** The prizes that she may board. */
  readonly retake: readonly string[];
  readonly fight: readonly string[];
  readonly breakFree: boolean;
  readonly end: boolean;
}

export function whyNotRepairNow(battle: Battle, ship: Ship, move: Move, free = false): Reason | null {
  return whyNotRepair(battle, ship, free) ?? (move.step === 'repair' ? null : 'too-late');
}

export function whyNotGrappleNow({ rules }: Battle, ship: Ship, move: Move): Reason | null {
  return move.brokeFree ? 'too-late' : whyNotDone(rules, ship, move);
}

export function whyNotEnd(battle: Battle, ship: Ship, move: Move): Reason | null {
  return whyNotFight(battle, ship) === null ? 'must-fight' : whyNotDone(battle.rules, ship, move);
}

export function sailChanges({ rules }: Battle, ship: Ship, move: Move): Sails[] {
  return SAILS.filter((sails) => sails !== ship.sails && whyNotSetSails(rules, ship, move, sails) === null);
}

export function grapplesOf(battle: Battle, ship: Ship, move: Move): string[] {
  if (whyNotGrappleNow(battle, ship, move) !== null) return [];
  return battle.ships.filter((other) => whyNotGrapple(battle, ship, other) === null).map(({ id }) => id);
}

export function retakesOf(battle: Battle, ship: Ship, move: Move): string[] {
  if (whyNotGrappleNow(battle, ship, move) !== null) return [];
  return battle.ships.filter((other) => whyNotRetake(battle, ship, other) === null).map(({ id }) => id);
}

export function optionsOf(battle: Battle, move: Move): Options {
  const ship = shipById(battle.ships, move.ship);
  const timing = timingOf(battle.rules, ship, move);
  return {
    repair: whyNotRepairNow(battle, ship, move) === null,
    freeRepair: whyNotRepairNow(battle, ship, move, true) === null,
    loads: loadOptions(battle.rules, ship),
    sails: sailChanges(battle, ship, move),
    oars: whyNotChangeOars(battle.rules, ship, move) === null,
    sail: whyNotSail(battle.rules, ship, move) === null,
    turn: turnLimits(battle, ship, move),
    fallOff: mustFallOff(move),
    back: roomAstern(battle, ship, move),
    withdraw: whyNotWithdraw(move) === null,
    sailOff: whyNotSailOff(battle.rules, move) === null,
    timing,
    shots: shotsOf(battle, ship, timing),
    grapple: grapplesOf(battle, ship, move),
    retake: retakesOf(battle, ship, move),
    fight: whyNotFight(battle, ship) === null ? ship.grappled : [],
    breakFree: ship.grappled.length > 0,
    end: whyNotEnd(battle, ship, move) === null,
  };
}

/** Whether she has anything to do but end her activation. The cheap questions come first. */
export function hasChoice(battle: Battle, ship: Ship, move: Move): boolean {
  if (ship.grappled.length > 0 || whyNotDone(battle.rules, ship, move) !== null) return true;
  if (whyNotWithdraw(move) === null || whyNotRepairNow(battle, ship, move) === null) return true;
  if (
    move.step !== 'move' &&
    sailChanges(battle, ship, move).length + loadOptions(battle.rules, ship).length > 0
  )
    return true;
  return (
    canTurn(battle, ship, move) ||
    roomAstern(battle, ship, move) > 0 ||
    hasUsefulShot(battle, ship, timingOf(battle.rules, ship, move)) ||
    grapplesOf(battle, ship, move).length > 0 ||
    retakesOf(battle, ship, move).length > 0
  );
}
