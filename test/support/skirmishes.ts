// Crowded random battles, in which every rule soon comes up, and orders of every kind, sensible or not.
import fc from 'fast-check';
import type { Order } from '../../src/battle/orders.js';
import { play, type Game } from '../../src/battle/record.js';
import { randomCaptain } from '../../src/captain/random.js';
import { AIMS, POSITIONS, SAILS, UPGRADES } from '../../src/rules/terms.js';
import { blue, gameOf, red } from './battle.js';

const SHIPS = [
  blue('A', 4, 4, { upgrades: UPGRADES, crew: 'veteran', nation: 'britain', heading: 45 }),
  blue('F', 4, 12, { class: 'bomb-ketch', heading: 90 }),
  blue('T', 9, 16, { class: 'shore-gun-emplacement' }),
  red('B', 12, 5, { upgrades: ['lucky', 'swivelGuns'], nation: 'france', heading: 300 }),
  red('M', 14, 11, { class: 'merchant-large', burning: true, heading: 225 }),
];

/** Played by the random captain, to its end or for so many orders. */
export function skirmish(seed: number, orders = Infinity): Game {
  const terms = { width: 18, height: 18, lastTurn: 8, islands: [{ x: 9, y: 9, radius: 1 }] };
  const opening = gameOf(SHIPS, terms);
  const captain = randomCaptain(`captain ${seed}`);
  let game = { ...opening, record: { ...opening.record, seed: `dice ${seed}` } };
  while (game.battle.result === null && game.record.entries.length < orders) {
    const played = play(game, captain.order(game.battle));
    if (played.status !== 'taken') throw new Error(`seed ${seed}: ${JSON.stringify(played)}`);
    game = played.game;
  }
  return game;
}

/** The same ships as they now stand, at a real table. */
export function atTable({ battle }: Game): Game {
  const game = gameOf(battle.ships, { mode: 'table' });
  return { ...game, battle: { ...game.battle, turn: 1 } };
}

const id = fc.constantFrom(...SHIPS.map((ship) => ship.id), 'nobody', '__proto__');
const figure = fc.oneof(fc.integer({ min: -50, max: 50 }), fc.double({ min: 0, max: 6 }), fc.double());
const of = fc.constantFrom;

/** Well-formed, but seldom legal. */
export function anyOrder(): fc.Arbitrary<Order> {
  const ship = id;
  const measured = fc.record({
    range: figure,
    rake: of('none', 'bow', 'stern'),
    sight: of('clear', 'partial', 'hidden'),
    timing: of('planned', 'opportunity'),
  });
  const changes = fc.record(
    {
      points: figure,
      x: figure,
      y: figure,
      heading: figure,
      sails: of(...SAILS),
      status: of('fighting', 'sunk', 'struck'),
    },
    { requiredKeys: [] },
  );
  return fc.oneof(
    fc.record({ type: of('begin', 'newTurn', 'finish') }),
    fc.record({ type: of('repair', 'breakFree', 'withdraw', 'end', 'sail', 'activate', 'aground'), ship }),
    fc.record({ type: of('grapple', 'fight', 'collide'), ship, at: id }),
    fc.record({ type: of('sail', 'back'), ship, distance: figure }),
    fc.record({ type: of('turn'), ship, degrees: figure }),
    fc.record({ type: of('sails'), ship, sails: of(...SAILS) }),
    fc.record({ type: of('fallOff'), ship, to: of('port', 'starboard') }),
    fc.record({ type: of('fightFire'), ship, allHands: fc.boolean() }),
    fc.record({ type: of('luck'), ship, again: fc.boolean() }),
    fc.record({ type: of('test'), ship, purpose: of('plain', 'tack', 'target', 'strike') }),
    fc.record({ type: of('correct'), ship, changes }),
    fc.record({ type: of('adjust'), wind: figure, turn: figure }, { requiredKeys: ['type'] }),
    {
      weight: 4,
      arbitrary: fc.record(
        {
          type: of('fire'),
          ship,
          from: of(...POSITIONS),
          at: id,
          aim: of(...AIMS),
          muskets: fc.boolean(),
          measured,
          falls: fc.array(id),
        },
        { requiredKeys: ['type', 'ship'] },
      ),
    },
  ) as fc.Arbitrary<Order>;
}
