import type { JSX } from 'preact';
import { contradictions, type Contradiction } from '../../../rules/contradictions.js';
import { valueAt, type RulePath, type Rules } from '../../../rules/ruleset.js';
import { formatSetting, ruleLabel } from '../../../text/rule-labels.js';
import { rulesWords } from '../../../text/screens/rules.js';
import type { Language } from '../../../text/wording.js';
import { useSettings } from '../../settings.js';

export function describeContradiction(
  language: Language,
  rules: Rules,
  { lower, higher, mayEqual }: Contradiction,
): string {
  const shown = (path: RulePath): string => formatSetting(language, path, valueAt(rules, path));
  return rulesWords(language)(mayEqual ? 'atMost' : 'below', {
    lower: ruleLabel(language, lower),
    low: shown(lower),
    higher: ruleLabel(language, higher),
    high: shown(higher),
  });
}

/** The editor lets none in, but a file or a link may bring some. */
export function Contradictions({ rules }: { rules: Rules }): JSX.Element {
  const { language } = useSettings();
  return (
    <>
      {contradictions(rules).map((each) => (
        <p key={each.lower} class="notice bad">
          {describeContradiction(language, rules, each)}
        </p>
      ))}
    </>
  );
}
