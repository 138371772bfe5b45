import './rules.css';
import type { JSX } from 'preact';
import { differences, RULE_PATHS, valueAt, type Ruleset } from '../../../rules/ruleset.js';
import { groupOf, groupTitle, ruleLabel } from '../../../text/rules/labels.js';
import { rulesWords } from '../../../text/screens/rules.js';
import type { Language } from '../../../text/wording.js';
import { useSettings } from '../../settings.js';
import { RuleValue } from './passage.js';

/** "3 values changed · 12 confirmed". */
export function summaryOf(language: Language, ruleset: Ruleset): string {
  const say = rulesWords(language);
  const changed = Object.keys(differences(ruleset)).length;
  const confirmed = Object.values(ruleset.marks).filter((mark) => mark === 'confirmed').length;
  return `${say('changes', { count: changed })} · ${say('confirmations', { count: confirmed })}`;
}

/** `before` heads the column of `from`. */
export function Differences({
  from,
  to,
  before,
}: {
  from: Ruleset;
  to: Ruleset;
  before: string;
}): JSX.Element {
  const { language } = useSettings();
  const say = rulesWords(language);
  const paths = RULE_PATHS.filter((path) => valueAt(from.rules, path) !== valueAt(to.rules, path));
  if (paths.length === 0) return <p>{say('same')}</p>;
  return (
    <table class="rule-table of-differences">
      <thead>
        <tr>
          <th scope="col">{say('rule')}</th>
          <th scope="col">{before}</th>
          <th scope="col">{say('after')}</th>
        </tr>
      </thead>
      <tbody>
        {paths.map((path) => (
          <tr key={path}>
            <th scope="row">
              {ruleLabel(language, path)} <small>{groupTitle(language, groupOf(path))}</small>
            </th>
            {[from, to].map((ruleset, column) => (
              <td key={column}>
                <RuleValue ruleset={ruleset} path={path} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
