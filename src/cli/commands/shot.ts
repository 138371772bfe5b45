import type { Command } from 'commander';
import { shotCommandWords } from '../../text/cli/shot.js';
import { commandWords } from '../../text/cli/common.js';
import type { Language } from '../../text/wording.js';
import { addExamples, rulesOption } from '../help.js';
import type { ShotOptions } from '../shot/action.js';

const SAMPLE = `  ships:
    - { id: A, side: blue, class: 5th-rate, x: 20, y: 20, heading: 0 }
    - { id: B, side: red, class: brig, x: 25, y: 20, heading: 90 }
  shot: { by: A, from: starboard }
  dice: { light: [4], heavy: [1, 0] }`;

export function declare(program: Command, language: Language): void {
  const say = shotCommandWords(language);
  const file = commandWords(language)('file');
  const command = program
    .command('shot')
    .summary(say('summary'))
    .description(`${say('about')}\n\n${say('status')}`)
    .argument(`<${file}...>`, say('files'))
    .option('--json', say('json'))
    .option(`--seed <${say('seedName')}>`, say('seed'))
    .addOption(rulesOption(language))
    .option(`--svg <${file}>`, say('svg'))
    .addHelpText('after', `\n${say('sample')}\n${SAMPLE}  # ${say('optional')}`)
    .action(async (files: string[], options: ShotOptions) => {
      const { shot } = await import('../shot/action.js');
      await shot(files, options, language);
    });
  addExamples(command, language, [
    ['shot duel.yaml --seed 1805', say('exampleSeed')],
    ['shot a.yaml b.yaml --json', say('exampleJson')],
    ['shot duel.yaml --rules house.yaml', say('exampleRules')],
    ['shot duel.yaml --svg duel.svg', say('exampleSvg')],
  ]);
}
