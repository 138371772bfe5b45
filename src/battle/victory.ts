import { isFriend, isInPlay, shipById, type Ship } from '../rules/ship.js';
import { teamsOf, type Team } from './alliances.js';
import type { Result } from './events.js';
import { edgesAt, type Setup } from './setup.js';
import type { Battle } from './state.js';

/** Whether she is the goal's ship and has left by its edge. At a real table the players see to the edge. */
export function hasEscaped(setup: Setup, ship: Ship): boolean {
  const { goal, mode } = setup;
  if (goal?.ship !== ship.id || ship.status !== 'withdrawn') return false;
  return mode === 'table' || edgesAt(setup, ship).includes(goal.edge);
}

/** What is left of a prize counts only for the side that holds her, and its allies. */
function pointsScored({ rules, setup }: Battle, team: Team, ship: Ship): number {
  if (isFriend(team, ship.side)) return 0;
  const heldByOthers = ship.prizeOf !== null && !isFriend(team, ship.prizeOf);
  const safe = isInPlay(ship) || heldByOthers || (rules.victory.safeEscape && hasEscaped(setup, ship));
  return safe ? ship.fullPoints - ship.points : ship.fullPoints;
}

/** Each side scores what its enemies have lost. Allies have one score. */
export function scoresOf(battle: Battle): Result['scores'] {
  const { ships, setup } = battle;
  return teamsOf(setup).map((team) => ({
    ...team,
    score: ships.reduce((sum, ship) => sum + pointsScored(battle, team, ship), 0),
  }));
}

function leaderOf(scores: Result['scores']): string | null {
  const best = Math.max(...scores.map(({ score }) => score));
  const [leader, rival] = scores.filter(({ score }) => score === best);
  return rival === undefined ? (leader?.side ?? null) : null;
}

/** Of three or more sides, one that is wiped out may have lost the least; it does not win by that. */
function leaderAmong(ships: readonly Ship[], scores: Result['scores']): string | null {
  const standing = scores.filter(({ side }) => ships.some((ship) => isInPlay(ship) && isFriend(ship, side)));
  return leaderOf(standing.length > 0 ? standing : scores);
}

/** The side that her team goes by. */
function teamOfShip(ship: Ship, scores: Result['scores']): string | null {
  return scores.find(({ side }) => isFriend(ship, side))?.side ?? null;
}

function goalResult(battle: Battle, timeIsUp: boolean): Result | null {
  const { setup, ships } = battle;
  if (setup.goal === null) return null;
  const ship = shipById(ships, setup.goal.ship);
  if (isInPlay(ship) && !timeIsUp) return null;
  const scores = scoresOf(battle);
  if (hasEscaped(setup, ship)) return { winner: teamOfShip(ship, scores), ending: 'goal', scores };
  const others = scores.filter(({ side }) => !isFriend(ship, side));
  return { winner: leaderAmong(ships, others), ending: 'goal-lost', scores };
}

/** Null while the battle goes on. */
export function resultOf(battle: Battle): Result | null {
  const goal = goalResult(battle, false);
  if (goal !== null) return goal;
  let survivor: Ship | null = null;
  for (const ship of battle.ships) {
    if (!isInPlay(ship)) continue;
    if (survivor !== null && !isFriend(survivor, ship.side)) return null;
    survivor = ship;
  }
  const scores = scoresOf(battle);
  if (survivor === null) return { winner: null, ending: 'no-survivor', scores };
  return { winner: teamOfShip(survivor, scores), ending: 'last-afloat', scores };
}

/** The side that won, with its allies; null for a draw. */
export function winningTeam({ winner, scores }: Result): Team | null {
  return winner === null ? null : (scores.find(({ side }) => side === winner) ?? { side: winner });
}

/** The result when no turn is left. */
export function finalResult(battle: Battle): Result {
  const scores = scoresOf(battle);
  return (
    resultOf(battle) ??
    goalResult(battle, true) ?? { winner: leaderAmong(battle.ships, scores), ending: 'score', scores }
  );
}
