// The situation being worked on, with its history. It outlives the screen, and the page too.
import type { Situation } from '../../../gunnery/ruling.js';
import type { Changes } from '../../../rules/ruleset.js';
import { gunneryWords } from '../../../text/screens/gunnery.js';
import { rulesetInForce } from '../../ruleset-in-force.js';
import { settings } from '../../settings.js';
import { createSingle } from '../../storage/collection.js';
import { createStore } from '../../store.js';
import { discardDraft, readDraft, writeDraft } from '../../ui/draft.js';
import { toast } from '../../ui/toast.js';
import { newHistory, undone, withStep, type UndoHistory } from '../../undo-history.js';
import { example } from './examples.js';
import type { StoredHistory } from './formats.js';
import { rowsUnlike } from './own-rows.js';
import { afterShot, following, statedRules, withoutOwnRules, withOwnRules } from './step.js';
import type { FiredShot, SituationStep } from './step.js';

type SituationHistory = UndoHistory<SituationStep>;

interface Situations {
  readonly shown: SituationHistory;
  /** The player's own, set aside while that of a link is shown. */
  readonly own: SituationHistory | null;
}

const stored = createSingle<StoredHistory | null>(
  'situation',
  { read: (data) => data as StoredHistory },
  null,
);
/** A link's situation is kept for this tab only. */
const LINK_DRAFT = 'gunnery.link';

export const situations = createStore<Situations>({
  shown: newHistory({ situation: example('broadside', rulesetInForce.get()), ownRules: [], opened: 0 }),
  own: null,
});

function show(history: SituationHistory, own = situations.get().own): void {
  situations.set({ shown: { ...history, now: following(history.now, rulesetInForce.get()) }, own });
}

rulesetInForce.watch(() => show(situations.get().shown));

let warned = false;

async function save(): Promise<void> {
  const { shown, own } = situations.get();
  const formats = await import('./formats.js').catch(() => null);
  const data = formats?.storedHistory(shown);
  if (data === null) return;
  if (data && own) return writeDraft(LINK_DRAFT, data);
  discardDraft(LINK_DRAFT);
  if (data && stored.set(data)) return;
  if (!warned) toast(gunneryWords(settings.get().language)('notKept'));
  warned = true;
}

async function restore(): Promise<void> {
  const [own, linked] = [stored.get(), readDraft(LINK_DRAFT) as StoredHistory | undefined];
  if (!own && !linked) return;
  try {
    const { historyFrom } = await import('./formats.js');
    if (own) show(historyFrom(own));
    if (linked) show(historyFrom(linked), situations.get().shown);
  } catch {
    toast(gunneryWords(settings.get().language)('notRestored'));
  }
}

export const restored = restore();

export function setHistory(history: SituationHistory, own = situations.get().own): void {
  show(history, own);
  void save();
}

function addStep(change: (now: SituationStep) => SituationStep): void {
  const { shown } = situations.get();
  setHistory(withStep(shown, change(shown.now)));
}

type Edit = (situation: Situation) => Situation;

function applyEdit(change: Edit, gesture: string | undefined): void {
  const { shown, own } = situations.get();
  const situation = change(shown.now.situation);
  if (situation === shown.now.situation) return;
  situations.set({ shown: withStep(shown, { ...shown.now, situation, fired: undefined }, gesture), own });
}

export function edit(change: Edit, gesture?: string): void {
  applyEdit(change, gesture);
  void save();
}

/** One step of a drag; only the last is saved. */
export function drag(change: Edit, done: boolean): void {
  applyEdit(change, 'drag');
  if (done) setHistory({ ...situations.get().shown, gesture: undefined });
}

export function changeRules(changes: Changes): void {
  addStep((now) => withOwnRules(now, changes, rulesetInForce.get()));
}

export function dropOwnRules(): void {
  addStep((now) => withoutOwnRules(now, rulesetInForce.get()));
}

function firstStep(situation: Situation): SituationStep {
  const { shown, own } = situations.get();
  const opened = Math.max(shown.now.opened, own?.now.opened ?? 0) + 1;
  const { ruleset } = situation;
  if (ruleset === rulesetInForce.get()) return { situation, ownRules: [], opened };
  return {
    situation,
    ownRules: statedRules(ruleset),
    ownRows: rowsUnlike(ruleset.rules.definitions),
    opened,
  };
}

/** An example or a file becomes the player's own situation; Undo brings back the one before. */
export function openSituation(situation: Situation): void {
  const { shown, own } = situations.get();
  setHistory(withStep(own ?? shown, firstStep(situation)), null);
}

/** Once it resolves, the situation outlives a reload. */
export function openLinked(situation: Situation, fired?: FiredShot): Promise<void> {
  const { shown, own } = situations.get();
  const history = own ? withStep(shown, firstStep(situation)) : newHistory(firstStep(situation));
  show(fired ? withStep(history, afterShot(history.now, fired)) : history, own ?? shown);
  return save();
}

/** Redo brings it back. Nothing is saved, since another tab may have a later situation of the player's own. */
export function closeLinked(): void {
  const { shown, own } = situations.get();
  if (own) show({ ...own, future: [shown.now] }, null);
  discardDraft(LINK_DRAFT);
}

export function keepLinked(): void {
  const { shown, own } = situations.get();
  if (own)
    setHistory(
      [...shown.past, shown.now].reduce((history, step) => withStep(history, step), own),
      null,
    );
}

export function applyShot(fired: FiredShot | null): void {
  if (fired) addStep((now) => afterShot(now, fired));
}

export function takeBackShot(): void {
  setHistory(undone(situations.get().shown));
}

export function dismissRuling(): void {
  const { shown } = situations.get();
  setHistory({ ...shown, now: { ...shown.now, fired: undefined } });
}
