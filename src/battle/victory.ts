import { isInPlay, shipById, type Ship } from '../rules/ship.js';
import type { Result } from './events.js';
import { edgesAt, sidesOf, type Setup } from './setup.js';
import type { Battle } from './state.js';

/** Whether she is the goal's ship and has left by its edge. At a real table the players see to the edge. */
export function hasEscaped(setup: Setup, ship: Ship): boolean {
  const { goal, mode } = setup;
  if (goal?.ship !== ship.id || ship.status !== 'withdrawn') return false;
  return mode === 'table' || edgesAt(setup, ship).includes(goal.edge);
}

/** What is left of a prize counts only for the side that holds her. */
function pointsScored({ rules, setup }: Battle, side: string, ship: Ship): number {
  if (ship.side === side) return 0;
  const heldByOthers = ship.prizeOf !== null && ship.prizeOf !== side;
  const safe = isInPlay(ship) || heldByOthers || (rules.victory.safeEscape && hasEscaped(setup, ship));
  return safe ? ship.fullPoints - ship.points : ship.fullPoints;
}

/** Each side scores what its enemies have lost. */
export function scoresOf(battle: Battle): Result['scores'] {
  const { ships } = battle;
  return sidesOf(ships).map((side) => ({
    side,
    score: ships.reduce((sum, ship) => sum + pointsScored(battle, side, ship), 0),
  }));
}

function leaderOf(scores: Result['scores']): string | null {
  const best = Math.max(...scores.map(({ score }) => score));
  const [leader, rival] = scores.filter(({ score }) => score === best);
  return rival === undefined ? (leader?.side ?? null) : null;
}

/** Of three or more sides, one that is wiped out may have lost the least; it does not win by that. */
function leaderAmong(ships: readonly Ship[], scores: Result['scores']): string | null {
  const fighting = new Set(ships.filter(isInPlay).map(({ side }) => side));
  const standing = scores.filter(({ side }) => fighting.has(side));
  return leaderOf(standing.length > 0 ? standing : scores);
}

function goalResult(battle: Battle, timeIsUp: boolean): Result | null {
  const { setup, ships } = battle;
  if (setup.goal === null) return null;
  const ship = shipById(ships, setup.goal.ship);
  if (isInPlay(ship) && !timeIsUp) return null;
  const scores = scoresOf(battle);
  if (hasEscaped(setup, ship)) return { winner: ship.side, ending: 'goal', scores };
  const others = scores.filter(({ side }) => side !== ship.side);
  return { winner: leaderAmong(ships, others), ending: 'goal-lost', scores };
}

/** Null while the battle goes on. */
export function resultOf(battle: Battle): Result | null {
  const goal = goalResult(battle, false);
  if (goal !== null) return goal;
  let winner: string | null = null;
  for (const ship of battle.ships) {
    if (!isInPlay(ship)) continue;
    if (winner !== null && ship.side !== winner) return null;
    winner = ship.side;
  }
  return { winner, ending: winner === null ? 'no-survivor' : 'last-afloat', scores: scoresOf(battle) };
}

/** The result when no turn is left. */
export function finalResult(battle: Battle): Result {
  const scores = scoresOf(battle);
  return (
    resultOf(battle) ??
    goalResult(battle, true) ?? { winner: leaderAmong(battle.ships, scores), ending: 'score', scores }
  );
}
