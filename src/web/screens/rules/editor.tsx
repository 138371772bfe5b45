import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { fold } from '../../../files/spelling.js';
import { ARC_MODELS } from '../../../rules/gunnery-settings.js';
import {
  amend,
  arcModelOf,
  differences,
  reset,
  RULE_PATHS,
  type ArcModel,
  type RulePath,
  type Ruleset,
} from '../../../rules/ruleset.js';
import { MOUNTS } from '../../../rules/terms.js';
import { groupOf, groupTitle, ruleGroups, ruleLabel } from '../../../text/rules/labels.js';
import { rulesWords } from '../../../text/screens/rules.js';
import { LANGUAGES } from '../../../text/wording.js';
import { useSay, useSettings } from '../../settings.js';
import { Button } from '../../ui/button.js';
import { Confirm } from '../../ui/confirm.js';
import { Segmented, TextField, Toggle } from '../../ui/fields.js';
import { ICONS } from '../../ui/icon.js';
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

function ArcModels({ ruleset }: { ruleset: Ruleset }): JSX.Element {
  const say = useSay(rulesWords);
  const choose = (model: ArcModel | undefined): void => {
    const changes = model && MOUNTS.map((mount) => [`arcs.${mount}`, ARC_MODELS[model][mount]] as const);
    if (changes) changeInForce((now) => amend(now, Object.fromEntries(changes)));
  };
  const options = (Object.keys(ARC_MODELS) as ArcModel[]).map((value) => ({
    value,
    label: say(`model.${value}`),
    hint: MOUNTS.map((mount) => `${ARC_MODELS[value][mount]}°`).join(' · '),
  }));
  return (
    <Segmented label={say('model')} value={arcModelOf(ruleset.rules)} options={options} onChange={choose} />
  );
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
      <TextField optional label={say('search')} value={search} onChange={setSearch} />
      <div class="row rules-spread">
        <Toggle label={say('onlyChanged')} value={onlyChanged} onChange={setOnlyChanged} />
        <Button
          icon={ICONS.undo}
          disabled={Object.keys(ruleset.marks).length === 0}
          onClick={() => setResetting(true)}
        >
          {say('resetAll')}
        </Button>
      </div>
      {groups.map(({ group, paths }) => (
        <section key={group} id={`edit-${group}`} class="stack" tabIndex={-1}>
          <h3 class="ruled">{groupTitle(language, group)}</h3>
          {group === 'arcs' && <ArcModels ruleset={ruleset} />}
          <ValueList ruleset={ruleset} paths={paths} />
        </section>
      ))}
      <p role="status">{groups.length === 0 && say('noneFound')}</p>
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
