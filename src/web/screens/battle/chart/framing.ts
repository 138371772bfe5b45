import { awaited, type Battle } from '../../../../battle/state.js';
import { tableCorners } from '../../../../drawing/land.js';
import { distance, type Point } from '../../../../geometry/point.js';
import { findShip, isEnemy, type Ship } from '../../../../rules/ship.js';
import { legsAhead } from '../choices/forecast.js';

/** The ship whose decision is awaited. */
export function awaitedShip(battle: Battle): Ship | null {
  const decision = awaited(battle);
  return ('ship' in decision && findShip(battle.ships, decision.ship)) || null;
}

export function nearestEnemy({ ships }: Battle, ship: Ship): Ship | undefined {
  return ships
    .filter((other) => isEnemy(ship, other))
    .sort((a, b) => distance(ship, a) - distance(ship, b))[0];
}

/** The water shown around a ship, in UD, so that two alongside each other do not fill the chart. */
const ROOM = { phone: 6.5, desktop: 9, others: 2.5 };

function around({ x, y }: Point, room: number): Point[] {
  return [
    { x: x - room, y: y - room },
    { x: x + room, y: y + room },
  ];
}

/** What the awaited ship's player needs to see: her, where she is going, and the enemy that she has to do with. */
export function frameOf(battle: Battle): Point[] {
  const ship = awaitedShip(battle);
  if (ship === null) return tableCorners(battle.setup);
  const decision = awaited(battle);
  const { move } = battle;
  const enemy =
    decision.kind === 'reply' ? findShip(battle.ships, decision.target) : nearestEnemy(battle, ship);
  const legs = decision.kind === 'activation' && move ? legsAhead({ battle, ship, move, orders: [] }) : [];
  const hers = Math.min(innerWidth, innerHeight) < 600 ? ROOM.phone : ROOM.desktop;
  const others = [...legs.map(({ end }) => end.ship), ...(enemy ? [enemy] : [])];
  return [...around(ship, hers), ...others.flatMap((other) => around(other, ROOM.others))];
}
