import type { Contradiction } from '../../rules/contradictions.js';
import { valueAt, type RulePath, type Rules } from '../../rules/ruleset.js';
import { formatSetting, ruleLabel } from './labels.js';
import { wording, type Language } from '../wording.js';

export const contradictionWords = wording({
  atMost: [
    '“{{lower}}” ({{low}}) cannot be more than “{{higher}}” ({{high}}).',
    '«{{lower}}» ({{low}}) não pode ser mais do que «{{higher}}» ({{high}}).',
  ],
  below: [
    '“{{lower}}” ({{low}}) must be less than “{{higher}}” ({{high}}).',
    '«{{lower}}» ({{low}}) tem de ser menos do que «{{higher}}» ({{high}}).',
  ],
  inFile: [
    '{{file}}: warning, at {{lower}} and {{higher}}: {{what}}',
    '{{file}}: aviso, em {{lower}} e {{higher}}: {{what}}',
  ],
});

export function describeContradiction(
  language: Language,
  rules: Rules,
  { lower, higher, mayEqual }: Contradiction,
): string {
  const shown = (path: RulePath): string => formatSetting(language, path, valueAt(rules, path));
  return contradictionWords(language)(mayEqual ? 'atMost' : 'below', {
    lower: ruleLabel(language, lower),
    low: shown(lower),
    higher: ruleLabel(language, higher),
    high: shown(higher),
  });
}
