// The flow of a turn: from one decision to the next, past everything that leaves no choice.
import { isBroken, isEnemy, type Ship } from '../rules/ship.js';
import { fightFire, whyNotCeaseFire } from './damage-control.js';
import { testToStrike } from './harm.js';
import { hasChoice } from './options.js';
import { hasUsefulShot, mayReach } from './shots.js';
import type { Battle } from './state.js';
import { nextTurn } from './turn.js';
import type { Umpire } from './umpire.js';
import { resultOf } from './victory.js';

export function activate(umpire: Umpire, id: string): void {
  umpire.emit({ type: 'activated', ship: id });
  if (isBroken(umpire.ship(id))) testToStrike(umpire, id);
  const ship = umpire.ship(id);
  if (ship.status !== 'fighting' || !ship.burning || !umpire.battle.rules.fire.enabled) return;
  if (whyNotCeaseFire(ship) === null)
    umpire.emit({ type: 'asked', decision: { kind: 'fightFire', ship: id } });
  else fightFire(umpire, ship, false);
}

export function canReply(battle: Battle, ship: Ship, mover: Ship): boolean {
  return isEnemy(ship, mover) && hasUsefulShot(battle, ship, 'opportunity', mover);
}

/** Replies come in the order of activation; `after` has had her chance. */
function inviteReply(umpire: Umpire, target: string, after: string | null): void {
  const { battle } = umpire;
  const mover = umpire.ship(target);
  const { order, ships } = battle;
  const passed = after === null ? -1 : order.indexOf(after);
  let first: string | null = null;
  let firstPlace = Infinity;
  for (const ship of ships) {
    // The cheap questions come first. Finding the place of every ship in a great fleet would not be cheap.
    if (!isEnemy(ship, mover) || !mayReach(battle.rules, ship, mover)) continue;
    const place = order.indexOf(ship.id);
    if (place <= passed || place >= firstPlace || !canReply(battle, ship, mover)) continue;
    first = ship.id;
    firstPlace = place;
  }
  if (first !== null) umpire.emit({ type: 'asked', decision: { kind: 'reply', ship: first, target } });
}

export function finishActivation(umpire: Umpire, ship: string): void {
  umpire.emit({ type: 'finished', ship });
  if (umpire.battle.setup.mode === 'chart') inviteReply(umpire, ship, null);
}

export function finishReply(umpire: Umpire, ship: string, target: string): void {
  umpire.emit({ type: 'answered' });
  inviteReply(umpire, target, ship);
}

function endIfDecided(umpire: Umpire): boolean {
  const result = resultOf(umpire.battle);
  if (result !== null) umpire.emit({ type: 'ended', result });
  return result !== null;
}

function nextActivation(umpire: Umpire): void {
  const { order, current } = umpire.battle;
  for (let place = current + 1; place < order.length; place++) {
    const id = order[place];
    if (id === undefined || umpire.ship(id).status !== 'fighting') continue;
    activate(umpire, id);
    return;
  }
  nextTurn(umpire);
}

/** Takes one step that needs no player, and says whether there was one. */
function step(umpire: Umpire): boolean {
  const { battle } = umpire;
  const { move } = battle;
  const decision = battle.pending.at(-1);
  if (decision?.kind === 'reply') {
    const justInvited = umpire.events.at(-1)?.type === 'asked';
    if (justInvited || canReply(battle, umpire.ship(decision.ship), umpire.ship(decision.target)))
      return false;
    finishReply(umpire, decision.ship, decision.target);
  } else if (decision !== undefined) {
    // The umpire may have put the fire out by hand.
    const ship = umpire.ship(decision.ship);
    if (ship.status === 'fighting' && ship.burning) return false;
    umpire.emit({ type: 'answered' });
  } else if (move !== null) {
    const ship = umpire.ship(move.ship);
    const atTable = battle.setup.mode === 'table';
    if (atTable && endIfDecided(umpire)) return false;
    if (ship.status === 'fighting' && (atTable || hasChoice(battle, ship, move))) return false;
    finishActivation(umpire, ship.id);
  } else {
    if (endIfDecided(umpire) || battle.setup.mode === 'table') return false;
    nextActivation(umpire);
  }
  return true;
}

export function proceed(umpire: Umpire): void {
  let going = umpire.battle.turn > 0;
  while (going && umpire.battle.result === null) going = step(umpire);
}
