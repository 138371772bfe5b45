import { Command, InvalidArgumentError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { commandWords } from '../text/cli/common.js';
import type { Language } from '../text/wording.js';
import { addExamples, helpIn } from './help.js';
import { spoken } from './language.js';

/**
 * What each file in commands/ exports. It adds its subcommand's flags and help, and its action imports the
 * code that does the work: every declaration is loaded on every run.
 */
interface Subcommand {
  declare(program: Command, language: Language): void;
}

const SUBCOMMANDS = import.meta.glob<Subcommand>(['./commands/*.ts', '!./commands/*.test.ts'], {
  eager: true,
});

/** It throws a CommanderError in place of printing a mistake or exiting. */
export function createProgram(language: Language): Command {
  const say = commandWords(language);
  const program = new Command('bordada')
    .description(say('about'))
    .exitOverride()
    .configureOutput({ outputError: () => undefined })
    .configureHelp(helpIn(language))
    .option('--lang <pt|en>', say('lang'), (tag) => {
      if (spoken(tag) === null) throw new InvalidArgumentError(say('languages'));
      return tag;
    })
    .version(manifest.version, '-V, --version', say('version'))
    .helpOption('-h, --help', say('help'))
    .helpCommand('help [command]', say('helpCommand'));
  for (const subcommand of Object.values(SUBCOMMANDS)) subcommand.declare(program, language);
  return addExamples(program, language, [
    ['shot examples/stern-rake.yaml', say('exampleShot')],
    ['shot --help', say('exampleHelp')],
    ['rules --lang pt', say('exampleRules')],
  ]);
}
