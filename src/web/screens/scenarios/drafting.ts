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

export interface Drafting {
  readonly scenario: Scenario;
  readonly setup: Setup;
  /** Those that it would be played by. */
  readonly rules: Rules;
  /** A run of changes under one `gesture`, such as typing a name, is undone as one. */
  readonly revise: (change: (scenario: Scenario) => Scenario, gesture?: string) => void;
  readonly edit: (change: (setup: Setup) => Setup, gesture?: string) => void;
  /** Shown as it goes, and saved when it is done. */
  readonly drag: (change: (setup: Setup) => Setup, phase: Phase) => void;
  readonly undo: (() => void) | null;
  readonly redo: (() => void) | null;
}

interface History {
  readonly past: readonly Scenario[];
  readonly future: readonly Scenario[];
  /** Of this tab's last save. After another tab's, undoing would wipe out that tab's work. */
  readonly changed: number;
  readonly gesture?: string;
}

const MOST_UNDOS = 200;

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
  const history = useRef<History>({ past: [], future: [], changed: saved.changed });
  const historyAt = (changed: number): History =>
    history.current.changed === changed ? history.current : { past: [], future: [], changed };
  const { rules } = useMemo(() => draftUnder(saved.scenario, base).ruleset, [saved.scenario, base]);
  const save = (scenario: Scenario, steps: Omit<History, 'changed'>): void => {
    history.current = { ...steps, changed: scenarios.save(scenario, id).changed };
  };

  const revise: Drafting['revise'] = (change, gesture) => {
    const now = scenarios.find(id);
    if (now === null) return;
    const { past, gesture: last } = historyAt(now.changed);
    const runsOn = gesture !== undefined && gesture === last;
    const changed = change(now.scenario);
    if (!mayKeep(changed)) return;
    save(changed, {
      past: runsOn ? past : [...past.slice(-MOST_UNDOS), now.scenario],
      future: [],
      gesture,
    });
  };
  const edit: Drafting['edit'] = (change, gesture) =>
    revise((scenario) => ({ ...scenario, setup: change(scenario.setup) }), gesture);
  const { past, future } = historyAt(saved.changed);
  const [before, after] = [past.at(-1), future.at(-1)];
  return {
    scenario: saved.scenario,
    setup: dragged ?? saved.scenario.setup,
    rules,
    revise,
    edit,
    drag(change, phase) {
      setDragged(phase === 'done' ? null : change(saved.scenario.setup));
      if (phase === 'done') edit(change);
    },
    undo: before
      ? () => save(before, { past: past.slice(0, -1), future: [...future, saved.scenario] })
      : null,
    redo: after ? () => save(after, { past: [...past, saved.scenario], future: future.slice(0, -1) }) : null,
  };
}
