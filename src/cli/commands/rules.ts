import { Option, type Command } from 'commander';
import { rulesCommandWords } from '../../text/cli/rules.js';
import type { Language } from '../../text/wording.js';
import { addExamples, rulesOption } from '../help.js';
import type { RulesOptions } from '../rules/action.js';

export function declare(program: Command, language: Language): void {
  const say = rulesCommandWords(language);
  const command = program
    .command('rules')
    .summary(say('summary'))
    .description(say('about'))
    .addOption(rulesOption(language))
    .option('--json', say('json'))
    .addOption(new Option('--yaml', say('yaml')).conflicts('json'))
    .action(async (options: RulesOptions) => {
      const { rules } = await import('../rules/action.js');
      await rules(options, language);
    });
  addExamples(command, language, [
    ['rules --yaml > house.yaml', say('exampleYaml')],
    ['rules --rules house.yaml', say('exampleRules')],
  ]);
}
