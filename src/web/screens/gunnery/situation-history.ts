// The situation being worked on, with its history. It outlives the screen, and the page too.
import { sceneOf, type Fired, type Ruling, type Situation } from '../../../gunnery/ruling.js';
import { misplacement } from '../../../rules/placing.js';
import type { Ruleset } from '../../../rules/ruleset.js';
import { gunneryWords } from '../../../text/screens/gunnery.js';
import { rulesetInForce } from '../../ruleset-in-force.js';
import { settings } from '../../settings.js';
import { createSingle } from '../../storage/collection.js';
import { createStore } from '../../store.js';
import { toast } from '../../ui/toast.js';
import { newHistory, undone, withStep, type UndoHistory } from '../../undo-history.js';
import { withDamage } from './edits.js';
import { example } from './examples.js';

export interface FiredShot {
  readonly before: Situation;
  readonly ruling: Fired;
}

export interface SituationStep {
  readonly situation: Situation;
  /** It keeps its ruleset when the one in force changes. */
  readonly ownRules: boolean;
  /** The shot that led here, while it is still on show. */
  readonly fired?: FiredShot;
  /** Counts the situations that were opened, so that the chart is fitted to each. */
  readonly opened: number;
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

export const situationHistory = createStore(
  newHistory<SituationStep>({
    situation: example('broadside', rulesetInForce.get()),
    ownRules: false,
    opened: 0,
  }),
);

let warned = false;

async function keep(): Promise<void> {
  const formats = await import('./formats.js').catch(() => null);
  const { situation, ownRules } = situationHistory.get().now;
  // Overlapping bases could not be read back; the last valid situation stays saved.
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
    situationHistory.set(newHistory({ situation, ownRules: ownRules === true, opened: 0 }));
  } catch {
    toast(gunneryWords(settings.get().language)('notRestored'));
  }
}

export const restored = restore();

export function setHistory(history: UndoHistory<SituationStep>, save = true): void {
  situationHistory.set(history);
  if (save) void keep();
}

function addStep(step: SituationStep, gesture?: string, save = true): void {
  setHistory(withStep(situationHistory.get(), step, gesture), save);
}

export function edit(change: (situation: Situation) => Situation, gesture?: string, save = true): void {
  const { now } = situationHistory.get();
  const situation = change(now.situation);
  if (situation !== now.situation) addStep({ ...now, situation, fired: undefined }, gesture, save);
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
  const { situation, opened } = situationHistory.get().now;
  addStep({ situation: { ...situation, ruleset, dice: {} }, ownRules: isOwn(ruleset), opened });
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
  addStep({ situation, ownRules: isOwn(situation.ruleset), opened: situationHistory.get().now.opened + 1 });
}

export function applyShot(ruling: Ruling): void {
  if (!ruling.fired) return;
  const { now } = situationHistory.get();
  addStep({ ...now, situation: withDamage(now.situation, ruling), fired: { before: now.situation, ruling } });
}

export function dismissRuling(): void {
  const current = situationHistory.get();
  situationHistory.set({ ...current, now: { ...current.now, fired: undefined } });
}

export function takeBackShot(): void {
  setHistory(undone(situationHistory.get()));
}
