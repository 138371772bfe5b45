import { InvalidArgumentError, type Command } from 'commander';
import { commandWords } from '../../text/cli/common.js';
import { fleetCommandWords } from '../../text/cli/fleet.js';
import type { Language } from '../../text/wording.js';
import type { FleetCommandOptions } from '../fleet/action.js';
import { addExamples, rulesOption } from '../help.js';

export function declare(program: Command, language: Language): void {
  const say = fleetCommandWords(language);
  const file = commandWords(language)('file');
  const command = program
    .command('fleet')
    .summary(say('summary'))
    .description(say('about'))
    .argument(`<${file}>`, say('file'))
    .option('--json', say('json'))
    .option(`--out <${file}>`, say('out'), (name) => {
      if (/\.(?:ya?ml|json|csv)$/i.test(name)) return name;
      throw new InvalidArgumentError(say(/\.rosz?$/i.test(name) ? 'roster' : 'extension'));
    })
    .addOption(rulesOption(language))
    .action(async (name: string, options: FleetCommandOptions) => {
      const { fleet } = await import('../fleet/action.js');
      await fleet(name, options, language);
    });
  addExamples(command, language, [
    ['fleet examples/fleets/channel.yaml', say('examplePrint')],
    ['fleet list.rosz --out list.csv', say('exampleConvert')],
  ]);
}
