import type { JSX } from 'preact';
import type { Rules } from '../../rules/ruleset.js';
import { WIND_STRENGTHS, type WindStrength } from '../../rules/terms.js';
import { battleTerms } from '../../text/battle/narrator.js';
import { terms } from '../../text/terms.js';
import { useSettings } from '../settings.js';
import { optionsOf, Select } from '../ui/fields.js';

interface WindStrengthFieldProps {
  rules: Rules;
  value: WindStrength | undefined;
  onChange: (strength: WindStrength) => void;
}

/** Nothing, where that rule is off. */
export function WindStrengthField({
  rules,
  value = 'moderate',
  onChange,
}: WindStrengthFieldProps): JSX.Element | null {
  const { language } = useSettings();
  if (!rules.windStrength.enabled) return null;
  return (
    <Select
      label={terms(language)('roll.windStrength')}
      value={value}
      options={optionsOf(WIND_STRENGTHS, (each) => battleTerms(language)(`strength.${each}`))}
      onChange={onChange}
    />
  );
}
