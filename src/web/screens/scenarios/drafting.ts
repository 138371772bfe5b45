// A scenario being edited: every change is saved at once, and can be undone.
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Setup } from '../../../battle/setup.js';
import { FileError } from '../../../files/file-error.js';
import type { Scenario } from '../../../files/scenario.js';
import type { Rules } from '../../../rules/ruleset.js';
import { describeFileError } from '../../../text/file-errors.js';
import type { Phase } from '../../chart/drag.js';
import { rulesetInForce } from '../../ruleset-in-force.js';
import { draftUnder, scenarios, type SavedScenario } from '../../scenarios/store.js';
import { settings } from '../../settings.js';
import { useStore } from '../../store.js';
import { toast } from '../../ui/toast.js';
import { newHistory, withStep, type UndoHistory } from '../../undo-history.js';

export interface Drafting {
  readonly scenario: Scenario;
  /** As it would be played, with its own rules over those in force. */
  readonly setup: Setup;
  readonly rules: Rules;
  /** A run of changes under one `gesture`, such as typing a name, is undone as one. */
  readonly revise: (change: (scenario: Scenario) => Scenario, gesture?: string) => void;
  readonly edit: (change: (setup: Setup) => Setup, gesture?: string) => void;
  /** Shown as it goes, and saved when it is done. */
  readonly drag: (change: (setup: Setup) => Setup, phase: Phase) => void;
  readonly history: UndoHistory<Scenario>;
  readonly setHistory: (history: UndoHistory<Scenario>) => void;
}

/** What could not be read back would be lost at the next visit, so it is refused now, with the reason. */
export function mayKeep(scenario: Scenario): boolean {
  try {
    draftUnder(scenario, scenario.ruleset);
    return true;
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    toast(describeFileError(error, settings.get().language));
    return false;
  }
}

export function useDrafting(saved: SavedScenario): Drafting {
  const { id } = saved;
  const base = useStore(rulesetInForce);
  const [dragged, setDragged] = useState<Setup | null>(null);
  const played = useMemo(() => draftUnder(saved.scenario, base), [saved.scenario, base]);
  const lastSave = useRef({ history: newHistory(saved.scenario), changed: saved.changed });
  // After another tab's save, undoing would wipe out that tab's work.
  const historyOf = ({ scenario, changed }: SavedScenario): UndoHistory<Scenario> =>
    lastSave.current.changed === changed ? lastSave.current.history : newHistory(scenario);
  const setHistory: Drafting['setHistory'] = (history) => {
    lastSave.current = { history, changed: scenarios.save(history.now, id).changed };
  };

  const revise: Drafting['revise'] = (change, gesture) => {
    const now = scenarios.find(id) ?? saved;
    const changed = change(now.scenario);
    if (mayKeep(changed)) setHistory(withStep(historyOf(now), changed, gesture));
  };
  const edit: Drafting['edit'] = (change, gesture) =>
    revise((scenario) => ({ ...scenario, setup: change(scenario.setup) }), gesture);
  return {
    scenario: saved.scenario,
    setup: dragged ?? played.setup,
    rules: played.ruleset.rules,
    revise,
    edit,
    drag(change, phase) {
      setDragged(phase === 'done' ? null : change(played.setup));
      if (phase === 'done') edit(change);
    },
    history: historyOf(saved),
    setHistory,
  };
}
