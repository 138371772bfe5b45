// The situation being worked on, with its history. It outlives the screen, and the page too.
import { sceneOf, type Fired, type Situation } from '../../../gunnery/ruling.js';
import { misplacement } from '../../../rules/placing.js';
import type { Ruleset } from '../../../rules/ruleset.js';
import { gunneryWords } from '../../../text/screens/gunnery.js';
import { rulesetInForce } from '../../ruleset-in-force.js';
import { settings } from '../../settings.js';
import { createSingle } from '../../storage/collection.js';
import { createStore } from '../../store.js';
import { toast } from '../../ui/toast.js';
import { withDamage } from './edits.js';
import { example } from './examples.js';

export interface SituationStep {
  readonly situation: Situation;
  /** It keeps its ruleset when the one in force changes. */
  readonly ownRules: boolean;
  /** The shot that led here, while it is still on show. */
  readonly fired?: { readonly before: Situation; readonly ruling: Fired };
  /** Tells one situation that was opened from the next, so that the chart is fitted to each. */
  readonly sheet: number;
}

interface SituationHistory {
  readonly past: readonly SituationStep[];
  readonly now: SituationStep;
  readonly future: readonly SituationStep[];
  /** A run of changes under one name, such as a drag, is undone as one. */
  readonly gesture?: string;
}

interface StoredSituation {
  readonly link: string;
  readonly ownRules: unknown;
}

const stored = createSingle<StoredSituation | null>(
  'situation',
  { read: (data) => data as StoredSituation },
  null,
);
const MOST_UNDOS = 200;

export const situationHistory = createStore<SituationHistory>({
  past: [],
  now: { situation: example('broadside', rulesetInForce.get()), ownRules: false, sheet: 0 },
  future: [],
});

let warned = false;

async function keep(): Promise<void> {
  const formats = await import('./formats.js').catch(() => null);
  const { situation, ownRules } = situationHistory.get().now;
  // Overlapping bases could not be read back; the last sound situation stands.
  if (misplacement(sceneOf(situation))) return;
  if (formats && stored.set({ link: formats.situationToLink(situation), ownRules })) return;
  if (!warned) toast(gunneryWords(settings.get().language)('notKept'));
  warned = true;
}

async function restore(): Promise<void> {
  const last = stored.get();
  if (last === null) return;
  try {
    const { link, ownRules } = last;
    const situation = (await import('./formats.js')).situationFromLink(link);
    situationHistory.set({ past: [], now: { situation, ownRules: ownRules === true, sheet: 0 }, future: [] });
  } catch {
    toast(gunneryWords(settings.get().language)('notRestored'));
  }
}

export const restored = restore();

function show(next: SituationHistory, lasting = true): void {
  situationHistory.set(next);
  if (lasting) void keep();
}

function advance(step: SituationStep, gesture?: string, lasting = true): void {
  const { past, now, gesture: running } = situationHistory.get();
  const continues = gesture !== undefined && gesture === running;
  show(
    { past: continues ? past : [...past.slice(1 - MOST_UNDOS), now], now: step, future: [], gesture },
    lasting,
  );
}

export function edit(change: (situation: Situation) => Situation, gesture?: string, lasting = true): void {
  const { now } = situationHistory.get();
  const situation = change(now.situation);
  if (situation !== now.situation) advance({ ...now, situation, fired: undefined }, gesture, lasting);
}

/** One step of a drag; only the last is kept. */
export function drag(change: (situation: Situation) => Situation, done: boolean): void {
  edit(change, 'drag', done);
  if (done) situationHistory.set({ ...situationHistory.get(), gesture: undefined });
}

function isOwn({ rules, marks }: Ruleset): boolean {
  const inForce = rulesetInForce.get();
  return JSON.stringify([rules, marks]) !== JSON.stringify([inForce.rules, inForce.marks]);
}

export function changeRules(ruleset: Ruleset): void {
  const { situation, sheet } = situationHistory.get().now;
  advance({ situation: { ...situation, ruleset, dice: {} }, ownRules: isOwn(ruleset), sheet });
}

/** Brings a situation with no rules of its own up to date with those in force. It is not a step to undo. */
export function followRules(): void {
  const current = situationHistory.get();
  const { situation, ownRules } = current.now;
  const ruleset = rulesetInForce.get();
  if (ownRules || situation.ruleset === ruleset) return;
  situationHistory.set({ ...current, now: { ...current.now, situation: { ...situation, ruleset } } });
}

export function openSituation(situation: Situation): void {
  advance({ situation, ownRules: isOwn(situation.ruleset), sheet: situationHistory.get().now.sheet + 1 });
}

export function applyShot(ruling: Fired): void {
  const { now } = situationHistory.get();
  advance({ ...now, situation: withDamage(now.situation, ruling), fired: { before: now.situation, ruling } });
}

export function dismissRuling(): void {
  const current = situationHistory.get();
  situationHistory.set({ ...current, now: { ...current.now, fired: undefined } });
}

export function undo(): void {
  const { past, now, future } = situationHistory.get();
  const last = past.at(-1);
  if (last) show({ past: past.slice(0, -1), now: last, future: [now, ...future] });
}

export function redo(): void {
  const { past, now, future } = situationHistory.get();
  const [next, ...rest] = future;
  if (next) show({ past: [...past, now], now: next, future: rest });
}
