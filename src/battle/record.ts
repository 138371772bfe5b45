// The record is the save: undo, replay, the log and shared play are all views of it.
import { scriptedDice } from '../dice/scripted.js';
import { seededDice } from '../dice/seeded.js';
import { LIMITS } from '../rules/limits.js';
import type { Ruleset } from '../rules/ruleset.js';
import type { GameDice } from '../rules/skill.js';
import { decide, type NotTaken } from './decide.js';
import type { BattleEvent } from './events.js';
import { apply, workingCopyOf, fold, soleCopyOf } from './evolve.js';
import type { Order } from './orders.js';
import { ASK_FOR_DICE } from './questions.js';
import type { Setup } from './setup.js';
import { setUp, type Battle } from './state.js';

export interface Entry {
  readonly order: Order;
  readonly faces: readonly number[];
  readonly events: readonly BattleEvent[];
}

/**
 * A roll that was undone and not redone. The log tells it after the first `at` entries, or at its end while some
 * of those are undone too.
 */
export interface TakeBack {
  readonly at: number;
  readonly order: Order;
  readonly faces: readonly number[];
}

export interface BattleRecord {
  readonly ruleset: Ruleset;
  readonly setup: Setup;
  /** Of the app's dice. */
  readonly seed: string;
  readonly entries: readonly Entry[];
  /** What redo would restore, the next one last. */
  readonly undone: readonly Entry[];
  readonly takenBack: readonly TakeBack[];
}

/** A record with the battle that it comes to. */
export interface Game {
  readonly record: BattleRecord;
  readonly battle: Battle;
}

export type Played = { readonly status: 'taken'; readonly game: Game; readonly entry: Entry } | NotTaken;

/** The battle after the first `count` entries. It folds events and runs no rule. */
export function battleAt(record: BattleRecord, count: number = record.entries.length): Battle {
  const draft = soleCopyOf(setUp(record.ruleset.rules, record.setup));
  for (const { events } of record.entries.slice(0, count)) for (const event of events) apply(draft, event);
  return workingCopyOf(draft);
}

export function openGame(record: BattleRecord): Game {
  return { record, battle: battleAt(record) };
}

export function newGame(ruleset: Ruleset, setup: Setup, seed: string): Game {
  return openGame({ ruleset, setup, seed, entries: [], undone: [], takenBack: [] });
}

/** The dice of the order that follows so many with a roll in them. */
export function diceAfter(seed: string, rolls: number): GameDice {
  return seededDice(`${seed}/${rolls}`);
}

/** They depend only on how many rolls stand in the record, so undoing a roll and making it again gives the same faces. */
export function appDice({ seed, entries }: BattleRecord): GameDice {
  let rolls = 0;
  for (const { faces } of entries) if (faces.length > 0) rolls++;
  return diceAfter(seed, rolls);
}

/** Real dice: the faces typed so far, and then a question for each further roll. */
export function typedDice(faces: readonly number[]): GameDice {
  return scriptedDice(faces, ASK_FOR_DICE);
}

/** A record with more entries. What was undone can no longer be redone, so its take-backs stay where they are told. */
export function withEntries(record: BattleRecord, more: readonly Entry[]): BattleRecord {
  const { entries, undone, takenBack } = record;
  const at = entries.length;
  return {
    ...record,
    entries: entries.concat(more),
    undone: [],
    takenBack:
      undone.length === 0 ? takenBack : takenBack.map((each) => (each.at > at ? { ...each, at } : each)),
  };
}

/** Adds an entry that has already been decided, as when it comes from a server. */
export function append({ record, battle }: Game, entry: Entry): Game {
  return { record: withEntries(record, [entry]), battle: fold(battle, entry.events) };
}

export function play(game: Game, order: Order, dice: GameDice = appDice(game.record)): Played {
  if (game.record.entries.length >= LIMITS.orders) {
    return { status: 'refused', refusal: { reason: 'record-full', limit: LIMITS.orders } };
  }
  const result = decide(game.battle, order, dice);
  if (result.status !== 'taken') return result;
  const entry = { order, faces: result.faces, events: result.events };
  return { status: 'taken', game: append(game, entry), entry };
}

/** Whether undoing the last `count` orders would take back a roll, which players are asked about first. */
export function undoesRoll({ entries }: BattleRecord, count = 1): boolean {
  return entries.slice(Math.max(0, entries.length - count)).some(({ faces }) => faces.length > 0);
}

export function undo({ record }: Game, count = 1): Game {
  const at = Math.max(0, record.entries.length - count);
  const removed = record.entries.slice(at);
  const rolls = removed.flatMap(({ order, faces }, index) =>
    faces.length > 0 ? [{ at: at + index, order, faces }] : [],
  );
  return openGame({
    ...record,
    entries: record.entries.slice(0, at),
    undone: [...record.undone, ...removed.reverse()],
    takenBack: [...record.takenBack, ...rolls],
  });
}

/** The take-backs, less that of the entry which is being redone. */
function withoutTakeBack({ entries, takenBack }: BattleRecord, { order, faces }: Entry): readonly TakeBack[] {
  const place = takenBack.findLastIndex(
    (each) =>
      each.at <= entries.length && each.order.type === order.type && each.faces.join() === faces.join(),
  );
  return place < 0 ? takenBack : takenBack.toSpliced(place, 1);
}

export function redo(game: Game): Game {
  const { record, battle } = game;
  const entry = record.undone.at(-1);
  if (entry === undefined) return game;
  return {
    record: {
      ...record,
      entries: [...record.entries, entry],
      undone: record.undone.slice(0, -1),
      takenBack: withoutTakeBack(record, entry),
    },
    battle: fold(battle, entry.events),
  };
}
