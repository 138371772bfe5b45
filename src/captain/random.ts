import { whyNotCeaseFire } from '../battle/cease-fire.js';
import { runOf } from '../battle/course.js';
import { optionsOf } from '../battle/options.js';
import type { FireOrder, Order } from '../battle/orders.js';
import { partWay } from '../battle/sailing.js';
import { isLoaded, shotsOf, type ShotOption } from '../battle/shots.js';
import { awaited, type Battle, type Move } from '../battle/state.js';
import { rollOne } from '../dice/dice.js';
import { seededDice, type Seed } from '../dice/seeded.js';
import { GRID, snap } from '../geometry/point.js';
import { shipById, type Ship } from '../rules/ship.js';
import { AIMS } from '../rules/terms.js';
import { BEGIN, captainWho, type Captain } from './captain.js';

/** A whole number from 0 to `count` - 1. */
type Draw = (count: number) => number;

function oneOf<T>(draw: Draw, choices: readonly T[]): T {
  const choice = choices[draw(choices.length)];
  if (choice === undefined) throw new RangeError('there is no legal order');
  return choice;
}

function fireOrder(draw: Draw, { rules }: Battle, ship: Ship, { from, at }: ShotOption): FireOrder {
  if (from === null) return { type: 'fire', ship: ship.id, at };
  const muskets = rules.muskets.enabled && isLoaded(ship, 'muskets') && draw(2) === 0;
  return { type: 'fire', ship: ship.id, from, at, aim: oneOf(draw, AIMS), muskets };
}

function sailOrder(draw: Draw, battle: Battle, ship: Ship, move: Move): Order {
  if (battle.rules.opportunityFire && draw(4) === 0) {
    const distance = snap((runOf(battle, ship, move).length * draw(100)) / 100);
    if (partWay(battle, ship, move, distance) !== null) return { type: 'sail', ship: ship.id, distance };
  }
  return { type: 'sail', ship: ship.id };
}

function activationOrder(draw: Draw, battle: Battle, move: Move): Order {
  const options = optionsOf(battle, move);
  const { ship } = move;
  const { port, starboard } = options.turn;
  const active = shipById(battle.ships, ship);
  const kinds: (() => Order)[] = [];
  if (options.repair) kinds.push(() => ({ type: 'repair', ship }));
  if (options.freeRepair) kinds.push(() => ({ type: 'repair', ship, free: true }));
  // Loading leaves her where she was, so with no memory she would load for ever.
  const unloaded = active.loads.every(({ now, next }) => now === next);
  if (options.loads.length > 0 && unloaded)
    kinds.push(() => ({ type: 'load', ship, ...oneOf(draw, options.loads) }));
  if (options.sails.length > 0)
    kinds.push(() => ({ type: 'sails', ship, sails: oneOf(draw, options.sails) }));
  if (options.oars) kinds.push(() => ({ type: 'oars', ship, on: !active.rowing }));
  if (options.sail) kinds.push(() => sailOrder(draw, battle, active, move));
  if (port + starboard > 0) {
    kinds.push(() => {
      const degrees = draw(port + starboard) - port;
      return { type: 'turn', ship, degrees: degrees < 0 ? degrees : degrees + 1 };
    });
  }
  if (options.fallOff)
    kinds.push(() => ({ type: 'fallOff', ship, to: draw(2) === 0 ? 'port' : 'starboard' }));
  if (options.back > 0) {
    kinds.push(() => ({
      type: 'back',
      ship,
      distance: snap((draw(Math.round(options.back / GRID)) + 1) * GRID),
    }));
  }
  if (options.withdraw) kinds.push(() => ({ type: 'withdraw', ship }));
  if (options.sailOff) kinds.push(() => ({ type: 'sailOff', ship }));
  if (options.shots.length > 0) kinds.push(() => fireOrder(draw, battle, active, oneOf(draw, options.shots)));
  if (options.grapple.length > 0)
    kinds.push(() => ({ type: 'grapple', ship, at: oneOf(draw, options.grapple) }));
  if (options.retake.length > 0)
    kinds.push(() => ({ type: 'retake', ship, at: oneOf(draw, options.retake) }));
  if (options.fight.length > 0) kinds.push(() => ({ type: 'fight', ship, at: oneOf(draw, options.fight) }));
  if (options.breakFree) kinds.push(() => ({ type: 'breakFree', ship }));
  if (options.end) kinds.push(() => ({ type: 'end', ship }));
  return oneOf(draw, kinds)();
}

/** Dice for this moment of the battle alone, so that the captain needs no memory. */
function drawFor(seed: Seed, { turn, current, move, pending }: Battle, ship: Ship): Draw {
  const place = Math.round((ship.x + ship.y) / GRID) + ship.heading;
  const dice = seededDice(
    `${seed}/${turn}/${current}/${ship.id}/${place}/${ship.fired.length}${pending.length}${move?.step}${move?.legs}`,
  );
  return (sides) => (sides < 2 ? 0 : rollOne(dice, { purpose: 'choice', sides, count: 1 }) - 1);
}

function anyOrder(draw: Draw, battle: Battle, ship: Ship): Order {
  const decision = awaited(battle);
  if (decision.kind === 'luck') return { type: 'luck', ship: ship.id, again: draw(2) === 0 };
  if (decision.kind === 'fightFire')
    return { type: 'fightFire', ship: ship.id, allHands: whyNotCeaseFire(ship) === null && draw(2) === 0 };
  if (decision.kind === 'activation' && battle.move !== null)
    return activationOrder(draw, battle, battle.move);
  const mover = decision.kind === 'reply' ? shipById(battle.ships, decision.target) : null;
  const shots = shotsOf(battle, ship, 'opportunity', mover);
  const shot = shots[draw(shots.length + 1)];
  return shot === undefined ? { type: 'end', ship: ship.id } : fireOrder(draw, battle, ship, shot);
}

/** Picks a kind of legal order, each as likely as the next, and then its particulars. It finds dead ends. */
export function randomCaptain(seed: Seed): Captain {
  return captainWho((battle) => {
    const decision = awaited(battle);
    if (!('ship' in decision)) return BEGIN;
    const ship = shipById(battle.ships, decision.ship);
    return { order: anyOrder(drawFor(seed, battle, ship), battle, ship), why: { code: 'whim' } };
  });
}
