// A lesson's game, and how far its record has got through the steps.
import type { ShotEvent } from '../../../battle/events.js';
import type { Order } from '../../../battle/orders.js';
import { newGame, play, type BattleRecord, type Entry, type Game } from '../../../battle/record.js';
import type { Setup } from '../../../battle/setup.js';
import { DEFAULT_RULESET } from '../../../rules/ruleset.js';
import { makeShip } from '../../../rules/ship.js';
import type { GameDice, RollPurpose } from '../../../rules/skill.js';
import type { Mistake } from '../../../text/lessons/lessons.js';
import type { OrderKind, Lesson, LessonStep } from './syllabus.js';

/** Hits but no criticals, a steady wind, and a shell that falls on the friend. Every test passes. */
const FACES: Partial<Record<RollPurpose, readonly number[]>> = {
  light: [3],
  heavy: [2, 5],
  carronade: [4],
  mortar: [7],
  shell: [4],
  wind: [3, 4],
};

/** They depend on nothing but the roll, so a step that is tried again comes out the same. */
export const LESSON_DICE: GameDice = {
  roll({ purpose, count, sides }) {
    const faces = FACES[purpose] ?? [];
    return Array.from({ length: count }, (_, at) => faces[at % faces.length] ?? sides);
  },
};

/** The positions are laid out for the default rules, so house rules do not apply. */
export function setupOf({ name, wind, ships }: Lesson): Setup {
  const table = { width: 32, height: 22, lastTurn: 2, goal: null, islands: [] };
  return {
    mode: 'chart',
    name,
    wind,
    ...table,
    ships: ships.map((ship) => makeShip(DEFAULT_RULESET.rules, ship)),
  };
}

/** The lesson's game, after the orders that the learner has given so far. */
export function begin(lesson: Lesson, given: readonly Order[] = []): Game {
  let game = newGame(DEFAULT_RULESET, setupOf(lesson), lesson.name);
  for (const order of [{ type: 'begin' } as const, ...given]) {
    const played = play(game, order, LESSON_DICE);
    if (played.status !== 'taken') break;
    game = played.game;
  }
  return game;
}

export function shotsIn(entries: readonly Entry[]): ShotEvent[] {
  return entries.flatMap(({ events }) => events.filter((event) => event.type === 'shot'));
}

function kindOf({ order, events }: Entry): OrderKind {
  if (order.type === 'end' || order.type === 'turn' || order.type === 'sails') return order.type;
  for (const event of events) {
    if (event.type === 'shot') return 'shot';
    if (event.type === 'sailed') return event.legEnded ? 'leg' : 'partWay';
  }
  return 'other';
}

function mistakeIn(entry: Entry, step: LessonStep): Mistake | null {
  const kind = kindOf(entry);
  const fired = step.kind === 'shot';
  if (kind === step.after) return null;
  if (kind === 'end' && fired) return 'unfired';
  if (kind !== step.kind) return kind === 'leg' && fired ? 'sailedPast' : kind === 'leg' ? 'other' : kind;
  return step.only && !shotsIn([entry]).every(step.only.if) ? step.only.mistake : null;
}

export interface LessonProgress {
  /** How many steps are done. */
  readonly done: number;
  /** How many of the record's orders they took: where to go back to after a mistake. */
  readonly orders: number;
  readonly mistake: Mistake | null;
}

export function progressOf({ steps }: Lesson, { entries }: BattleRecord): LessonProgress {
  let [done, orders] = [0, 1];
  for (const [at, entry] of entries.entries()) {
    const step = steps[done];
    if (step === undefined) break;
    if (entry.order.type === 'begin') continue;
    const mistake = mistakeIn(entry, step);
    if (mistake !== null) return { done, orders, mistake };
    if (kindOf(entry) === step.kind) [done, orders] = [done + 1, at + 1];
  }
  return { done, orders, mistake: null };
}
