import { plainClasses, plainRuleset } from '../../files/plain.js';
import { writeWholeRuleset } from '../../files/ruleset.js';
import { standingOf, type Ruleset } from '../../rules/ruleset.js';
import { rulesCommandWords } from '../../text/cli/rules.js';
import { ruleLabel } from '../../text/rules/labels.js';
import { inline, terms } from '../../text/terms.js';
import type { Language } from '../../text/wording.js';
import { loadRuleset } from '../disk.js';
import { print, printable, printJson, screenOf } from '../terminal.js';
import { rulesReport } from './report.js';

export interface RulesOptions {
  readonly rules?: string;
  readonly json?: boolean;
  readonly yaml?: boolean;
}

function rulesetFile(language: Language, ruleset: Ruleset): string[] {
  const head = [
    ...rulesCommandWords(language)('fileHead').split('\n'),
    'confirmed: [skill, toHit.longRange]',
  ];
  const body = writeWholeRuleset(ruleset, (path) => {
    const standing = inline(terms(language)(`standing.${standingOf(ruleset, path)}`));
    return `${ruleLabel(language, path)} (${standing})`;
  });
  return [...head.map((line) => `# ${line}`), '', ...body.trimEnd().split('\n').map(printable)];
}

export async function rules(options: RulesOptions, language: Language): Promise<void> {
  const ruleset = await loadRuleset(language, options.rules);
  if (options.json) printJson({ ...plainRuleset(ruleset), classes: plainClasses(ruleset) });
  else print(options.yaml ? rulesetFile(language, ruleset) : rulesReport(screenOf(), language, ruleset));
}
