import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { fold } from '../../../files/spelling.js';
import {
  amend,
  differences,
  reset,
  RULE_PATHS,
  type RulePath,
  type Ruleset,
} from '../../../rules/ruleset.js';
import { groupOf, groupTitle, ruleGroups, ruleLabel } from '../../../text/rules/labels.js';
import { ownRulesWords } from '../../../text/screens/own-rules.js';
import { rulesWords } from '../../../text/screens/rules.js';
import { LANGUAGES } from '../../../text/wording.js';
import { ArcModels } from '../../rulesets/arc-models.js';
import { useSettings } from '../../settings.js';
import { hrefOf } from '../../shell/router.js';
import { Button } from '../../ui/button.js';
import { Confirm } from '../../ui/confirm.js';
import { TextField, Toggle } from '../../ui/fields.js';
import { Icon, ICONS } from '../../ui/icon.js';
import { RulesFoot } from './foot.js';
import { changeInForce } from './in-force.js';
import { ValueList } from './value-list.js';

/** In either language, since a Portuguese player's rulebook is in English; and by the key that a file uses. */
function matches(path: RulePath, search: string): boolean {
  const names = LANGUAGES.flatMap((language) => [
    ruleLabel(language, path),
    groupTitle(language, groupOf(path)),
  ]);
  const texts = [...names, path].map(fold);
  return search.split(/\s+/).every((word) => texts.some((text) => text.includes(fold(word))));
}

export function Editor({ ruleset }: { ruleset: Ruleset }): JSX.Element {
  const { language } = useSettings();
  const say = rulesWords(language);
  const [search, setSearch] = useState('');
  const [onlyChanged, setOnlyChanged] = useState(false);
  const [resetting, setResetting] = useState(false);
  const changed = differences(ruleset);
  const wanted = (path: RulePath): boolean =>
    (!onlyChanged || path in changed) && (search === '' || matches(path, search));
  const groups = ruleGroups()
    .map(({ group, paths }) => ({ group, paths: paths.filter(wanted) }))
    .filter(({ paths }) => paths.length > 0);
  return (
    <>
      <h2>{say('editTitle')}</h2>
      <p>{say('editWhy')}</p>
      <div class="rule-list">
        <div>
          <a href={hrefOf('rules/own')}>
            <Icon path={ICONS.edit} />
            <span>
              {ownRulesWords(language)('title')} <small>{ownRulesWords(language)('teaser')}</small>
            </span>
          </a>
        </div>
      </div>
      <TextField optional label={say('search')} value={search} onChange={setSearch} />
      <Toggle label={say('onlyChanged')} value={onlyChanged} onChange={setOnlyChanged} />
      {groups.map(({ group, paths }) => (
        <section key={group} id={`edit-${group}`} class="stack" tabIndex={-1}>
          <h3 class="ruled">{groupTitle(language, group)}</h3>
          {group === 'arcs' && (
            <ArcModels rules={ruleset.rules} onChange={(arcs) => changeInForce((now) => amend(now, arcs))} />
          )}
          <ValueList ruleset={ruleset} paths={paths} />
        </section>
      ))}
      <p role="status">{groups.length === 0 && say('noneFound')}</p>
      <RulesFoot>
        {' '}
        <Button disabled={Object.keys(ruleset.marks).length === 0} onClick={() => setResetting(true)}>
          {say('resetAll')}
        </Button>
      </RulesFoot>
      {resetting && (
        <Confirm
          title={say('resetAll')}
          yes={say('reset')}
          no={say('cancel')}
          onYes={() => changeInForce((now) => reset(now, RULE_PATHS))}
          onClose={() => setResetting(false)}
        >
          <p>{say('resetWhy', { name: ruleset.name })}</p>
        </Confirm>
      )}
    </>
  );
}
