import { isEnemy, type Ship } from '../rules/ship.js';
import { hasUsefulShot, loadedPositions, mayReach } from './shots.js';
import type { Battle } from './state.js';
import type { Umpire } from './umpire.js';

export function canReply(battle: Battle, ship: Ship, mover: Ship): boolean {
  return isEnemy(ship, mover) && hasUsefulShot(battle, ship, 'opportunity', mover);
}

/** At a real table, the enemies with guns left to reply with; whether they bear is for the players to see. */
export function mayReply({ rules, ships }: Battle, mover: Ship): Ship[] {
  return ships.filter(
    (ship) => isEnemy(ship, mover) && loadedPositions(rules, ship, 'opportunity').length > 0,
  );
}

/** Replies come in the order of activation; `after` has had her chance. */
export function inviteReply(umpire: Umpire, target: string, after: string | null): void {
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

export function finishReply(umpire: Umpire, ship: string, target: string): void {
  umpire.emit({ type: 'answered' });
  inviteReply(umpire, target, ship);
}
