import type { ComponentChildren, JSX } from 'preact';
import { HistoryButtons } from '../../ui/undo-buttons.js';
import { moveInHistory, useRulesHistory } from './in-force.js';

/** The bar at the foot of the parts that change the rules. Undo has the same place in all of them. */
export function RulesFoot({ children }: { children?: ComponentChildren }): JSX.Element {
  return (
    <div class="rules-foot">
      <HistoryButtons history={useRulesHistory()} onChange={moveInHistory} />
      {children}
    </div>
  );
}
