import { shipById, type Ship } from '../rules/ship.js';
import type { Result } from './events.js';
import { edgesAt, sidesOf } from './setup.js';
import type { Battle } from './state.js';

function pointsLost(ship: Ship): number {
  return ship.status === 'fighting' ? ship.fullPoints - ship.points : ship.fullPoints;
}

/** Each side scores what its enemies have lost. */
export function scoresOf(ships: readonly Ship[]): Result['scores'] {
  return sidesOf(ships).map((side) => ({
    side,
    score: ships.reduce((sum, ship) => sum + (ship.side === side ? 0 : pointsLost(ship)), 0),
  }));
}

function leaderOf(scores: Result['scores']): string | null {
  const best = Math.max(...scores.map(({ score }) => score));
  const [leader, rival] = scores.filter(({ score }) => score === best);
  return rival === undefined ? (leader?.side ?? null) : null;
}

/** Of three or more sides, one that is wiped out may have lost the least; it does not win by that. */
function leaderAmong(ships: readonly Ship[], scores: Result['scores']): string | null {
  const fighting = new Set(ships.flatMap(({ side, status }) => (status === 'fighting' ? [side] : [])));
  const standing = scores.filter(({ side }) => fighting.has(side));
  return leaderOf(standing.length > 0 ? standing : scores);
}

function goalResult({ setup, ships }: Battle, timeIsUp: boolean): Result | null {
  if (setup.goal === null) return null;
  const ship = shipById(ships, setup.goal.ship);
  if (ship.status === 'fighting' && !timeIsUp) return null;
  const scores = scoresOf(ships);
  const byThatEdge = setup.mode === 'table' || edgesAt(setup, ship).includes(setup.goal.edge);
  if (ship.status === 'withdrawn' && byThatEdge) return { winner: ship.side, ending: 'goal', scores };
  const others = scores.filter(({ side }) => side !== ship.side);
  return { winner: leaderAmong(ships, others), ending: 'goal-lost', scores };
}

/** Null while the battle goes on. */
export function resultOf(battle: Battle): Result | null {
  const goal = goalResult(battle, false);
  if (goal !== null) return goal;
  let winner: string | null = null;
  for (const { status, side } of battle.ships) {
    if (status !== 'fighting') continue;
    if (winner !== null && side !== winner) return null;
    winner = side;
  }
  return { winner, ending: winner === null ? 'no-survivor' : 'last-afloat', scores: scoresOf(battle.ships) };
}

/** The result when no turn is left. */
export function finalResult(battle: Battle): Result {
  const scores = scoresOf(battle.ships);
  return (
    resultOf(battle) ??
    goalResult(battle, true) ?? { winner: leaderAmong(battle.ships, scores), ending: 'score', scores }
  );
}
