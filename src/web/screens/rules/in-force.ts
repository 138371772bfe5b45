import type { Ruleset } from '../../../rules/ruleset.js';
import { rulesWords } from '../../../text/screens/rules.js';
import type { Language } from '../../../text/wording.js';
import { rulesetInForce } from '../../ruleset-in-force.js';
import { addRuleset, idInForce, replaceRuleset, savedRulesets } from '../../rulesets/store.js';
import { settings } from '../../settings.js';
import { address, navigate } from '../../shell/router.js';
import { createStore, useStore } from '../../store.js';
import { newHistory, withStep, type UndoHistory } from '../../undo-history.js';

interface RulesStep {
  readonly ruleset: Ruleset;
  /** Where the change was made, so that undoing it can show it. */
  readonly address: string;
}

export function nameOf(language: Language, { name }: Pick<Ruleset, 'name'>): string {
  return name === '' ? rulesWords(language)('default') : name;
}

const lastHistory = createStore<UndoHistory<RulesStep> | null>(null);

/** Once another ruleset is chosen, or another tab changes this one, undoing would wipe out other work. */
function currentHistory(): UndoHistory<RulesStep> {
  const [history, ruleset] = [lastHistory.get(), rulesetInForce.get()];
  return history?.now.ruleset === ruleset ? history : newHistory({ ruleset, address: address.get() });
}

export function useRulesHistory(): UndoHistory<RulesStep> {
  useStore(lastHistory);
  useStore(rulesetInForce);
  return currentHistory();
}

/** The default is never changed: the first change to it starts a ruleset of the player's own. */
function save(history: UndoHistory<RulesStep>): void {
  const saved = savedRulesets.find(idInForce.get() ?? '');
  const { ruleset } = history.now;
  if (saved === null) addRuleset({ ...ruleset, name: rulesWords(settings.get().language)('ours') });
  else replaceRuleset(saved.id, { ...ruleset, name: saved.ruleset.name });
  lastHistory.set({ ...history, now: { ...history.now, ruleset: rulesetInForce.get() } });
}

export function changeInForce(change: (ruleset: Ruleset) => Ruleset): void {
  save(withStep(currentHistory(), { ruleset: change(rulesetInForce.get()), address: address.get() }));
}

/** Undoes or redoes a change, on the page where it was made. */
export function moveInHistory(history: UndoHistory<RulesStep>): void {
  const { past, now } = currentHistory();
  const change = history.past.length < past.length ? now : history.now;
  save(history);
  navigate(change.address);
}
