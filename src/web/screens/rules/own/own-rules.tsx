import './own-rules.css';
import type { JSX } from 'preact';
import type { DefinitionTable } from '../../../../rules/abilities/definitions.js';
import { redefine, type Ruleset } from '../../../../rules/ruleset.js';
import { tableTitles } from '../../../../text/rules/rows.js';
import { ownRulesWords } from '../../../../text/screens/own-rules.js';
import { ReferenceList } from '../../../rulesets/reference-list.js';
import { useSettings } from '../../../settings.js';
import { hrefOf } from '../../../shell/router.js';
import { RulesFoot } from '../foot.js';
import { changeInForce } from '../in-force.js';
import { isOwn, keysOf } from './entries.js';
import { RowList } from './row-list.js';

/** The most wanted first. */
const SHOWN: readonly DefinitionTable[] = [
  'abilities',
  'ammunition',
  'nations',
  'classes',
  'markers',
  'criticals',
  'toHitRows',
];

/** "Write your own rules": the tables, or at `rules/own/TABLE` the rows of one. */
export function WriteRules({ ruleset, place }: { ruleset: Ruleset; place: string }): JSX.Element {
  const { language, unit } = useSettings();
  const say = ownRulesWords(language);
  const reader = { language, unit, ruleset };
  const open = SHOWN.find((table) => table === place);
  if (open) return <RowList key={open} reader={reader} table={open} />;
  return (
    <>
      <h2>{say('title')}</h2>
      <p>{say('why')}</p>
      <ul class="rule-list">
        {SHOWN.map((table) => {
          const count = keysOf(ruleset, table).filter((key) => isOwn(ruleset, key)).length;
          return (
            <li key={table} class={count > 0 ? 'is-house' : undefined}>
              <a href={hrefOf(`rules/own/${table}`)}>
                <span>
                  {tableTitles(language)(table)} <small>{say(`about.${table}`)}</small>
                </span>{' '}
                {count > 0 && <b title={say('yours')}>{count}</b>}
              </a>
            </li>
          );
        })}
      </ul>
      <h3 class="ruled">{tableTitles(language)('battle')}</h3>
      <p class="muted">{say('about.battle')}</p>
      <ReferenceList
        reader={reader}
        label={say('addAbility')}
        to="ability"
        described
        value={ruleset.rules.definitions.battle}
        onChange={(battle) => changeInForce((now) => redefine(now, { ...now.rules.definitions, battle }))}
      />
      <RulesFoot />
    </>
  );
}
