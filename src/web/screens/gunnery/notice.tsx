import type { JSX } from 'preact';
import { groupOf, groupTitle } from '../../../text/rules/labels.js';
import { formatList } from '../../../text/figures.js';
import { gunneryWords } from '../../../text/screens/gunnery.js';
import { inline } from '../../../text/terms.js';
import { rulesetInForce } from '../../ruleset-in-force.js';
import { useSettings } from '../../settings.js';
import { useStore } from '../../store.js';
import { Button } from '../../ui/button.js';
import { rowsUnlike } from './own-rows.js';
import { closeLinked, dropOwnRules } from './situation-history.js';
import { differingRules, type SituationStep } from './step.js';

/** Says when the situation, or any of its rules, is not the player's own, and offers the way back. */
export function SituationNotice({
  step,
  linked,
}: {
  step: SituationStep;
  linked: boolean;
}): JSX.Element | null {
  const { language } = useSettings();
  const say = gunneryWords(language);
  const [{ ruleset }, inForce] = [step.fired?.before ?? step.situation, useStore(rulesetInForce)];
  const groups = [
    ...new Set(differingRules(ruleset, inForce).map((path) => inline(groupTitle(language, groupOf(path))))),
    ...(rowsUnlike(ruleset.rules.definitions, inForce.rules.definitions).length > 0 ? [say('ownRows')] : []),
  ];
  if (!linked && groups.length === 0) return null;
  return (
    <div class="situation-notice" role="region" aria-label={say('tab.situation')}>
      <p>
        {groups.length > 0 ? say('otherRules', { groups: formatList(language, groups) }) : say('fromLink')}
      </p>
      {groups.length > 0 && <Button onClick={dropOwnRules}>{say('useRules')}</Button>}
      {linked && <Button onClick={closeLinked}>{say('closeLink')}</Button>}
    </div>
  );
}
