import type { JSX } from 'preact';
import { contradictions } from '../../../rules/contradictions.js';
import type { Rules } from '../../../rules/ruleset.js';
import { describeContradiction } from '../../../text/rules/contradictions.js';
import { useSettings } from '../../settings.js';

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
