// At a shared Table, other phones give orders while a player is typing dice. Those dice stay good.
import { decide } from '../../battle/decide.js';
import type { Order } from '../../battle/orders.js';
import { ASK_FOR_DICE } from '../../battle/questions.js';
import type { Entry, Game } from '../../battle/record.js';
import type { GameRoll } from '../../rules/skill.js';
import { diceOf, fallsOf, withFalls, type Attempt } from './attempt.js';
import { countedSalvo } from './counting.js';

/** By value, since a game that is loaded again holds copies. */
const alike = (one: unknown, other: unknown): boolean =>
  one === other || JSON.stringify(one) === JSON.stringify(other);

/** The orders given since `then`; null if one that stood then has been undone. */
export function ordersSince({ record: then }: Game, { record: now }: Game): readonly Entry[] | null {
  const stands = then.entries.every((entry, index) => alike(entry, now.entries[index]));
  return stands ? now.entries.slice(then.entries.length) : null;
}

const shipOf = (order: Order): string | null => ('ship' in order ? order.ship : null);
const namedIn = (order: Order): string[] =>
  [shipOf(order), 'at' in order ? order.at : null, ...fallsOf(order)].filter((id) => typeof id === 'string');

function bearsOn(one: Order, other: Order): boolean {
  const [these, those] = [namedIn(one), namedIn(other)];
  // An order that names no ship is about them all, and each activation ends the one before.
  if (these.length === 0 || those.length === 0) return true;
  return (one.type === 'activate' && other.type === 'activate') || these.some((id) => those.includes(id));
}

/** `given`: another phone gave this very order. `related`: its player should see what happened before it goes on. */
export function relationTo(order: Order, since: readonly Entry[] | null): 'given' | 'related' | 'unrelated' {
  if (since?.some((entry) => alike(entry.order, order))) return 'given';
  return since === null || since.some((entry) => bearsOn(entry.order, order)) ? 'related' : 'unrelated';
}

/** A face means the same whatever the number to hit; a stand-in for a count does not. */
function keyOf({ battle }: Game, order: Order): (roll: GameRoll) => string {
  const counted = countedSalvo(battle, order) !== null;
  return ({ purpose, ship, sides, count, again, number }) =>
    JSON.stringify([purpose, ship, sides, count, again === true, counted ? number : null]);
}

/** An attempt that was complete `then`, for an order that is not refused `now`: each roll keeps its faces. */
export function carryOver(then: Game, now: Game, told: Attempt): Attempt {
  const { order } = told;
  const [oldKey, newKey] = [keyOf(then, order), keyOf(now, order)];
  const dice = diceOf(then, told);
  const rolled: { key: string; faces: readonly number[] }[] = [];
  decide(then.battle, order, {
    roll(roll) {
      const faces = dice.roll(roll);
      rolled.push({ key: oldKey(roll), faces });
      return faces;
    },
  });
  const typed: number[] = [];
  const { status } = decide(now.battle, order, {
    roll(roll) {
      const at = rolled.findIndex(({ key }) => key === newKey(roll));
      const faces = (at < 0 ? undefined : rolled.splice(at, 1)[0]?.faces) ?? ASK_FOR_DICE.roll(roll);
      typed.push(...faces);
      return faces;
    },
  });
  // A shell that is to be rolled again may fall elsewhere.
  const shellsStand = status === 'taken' || rolled.length === 0;
  return { ...told, typed, order: shellsStand || fallsOf(order).length === 0 ? order : withFalls(order, []) };
}
