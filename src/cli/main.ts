import { CommanderError } from 'commander';
import { commandWords, diskWords } from '../text/cli/common.js';
import type { Language } from '../text/wording.js';
import { BAD_INPUT, diskFailure, Failure, report } from './failure.js';
import { languageFor } from './language.js';
import { createProgram } from './program.js';
import { warn } from './terminal.js';

const MISTAKES = [
  'unknownCommand',
  'unknownOption',
  'missingArgument',
  'optionMissingArgument',
  'missingMandatoryOptionValue',
  'excessArguments',
  'conflictingOption',
  'invalidArgument',
] as const;

/** Commander speaks only English, and its errors carry their figures only in the message. */
function describeMistake({ code, message }: CommanderError, language: Language): string {
  const say = commandWords(language);
  const mistake = MISTAKES.find((each) => code === `commander.${each}`);
  if (mistake === undefined) return message.replace(/^error: /, '');
  const quoted = Array.from(message.matchAll(/'([^']*)'/g), ([, text = '']) => text);
  const [name = '', other = ''] = message.includes('command-argument')
    ? quoted.slice(0, 2).reverse()
    : quoted;
  const why = / is invalid.*?\. (.*)$/s.exec(message)?.[1] ?? '';
  const fault = say(mistake, { name: name.replace(/ <.*>$/, ''), other, why });
  const meant = /\(Did you mean (?:one of )?(.*)\?\)$/.exec(message)?.[1];
  return meant === undefined ? fault : say('meant', { fault, meant });
}

/** EX_SOFTWARE, since 1 is left for a command's own "no". */
const OWN_FAULT = 70;

const args = process.argv.slice(2);
const language = languageFor(args, process.env);
const program = createProgram(language);

function explain(error: unknown): void {
  const say = commandWords(language);
  if (error instanceof Failure) report(error);
  else if (!(error instanceof CommanderError)) {
    warn(say('fault', { message: String(error) }));
    process.exitCode = OWN_FAULT;
  } else if (error.exitCode !== 0) {
    process.exitCode = BAD_INPUT;
    if (error.code === 'commander.help') return;
    const subcommand = program.commands.find((each) => each.name() === program.args[0]);
    warn(describeMistake(error, language));
    process.stderr.write(`${say('seeHelp', { command: `bordada ${subcommand?.name() ?? ''}`.trim() })}\n`);
  }
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader that has had enough, such as `head`, is no fault.
  if (error.code !== 'EPIPE') report(diskFailure(language, 'write', diskWords(language)('stdout'), error));
  process.exit();
});
// With standard error gone there is nobody left to tell.
process.stderr.on('error', () => undefined);

// Not awaited: a lazy chunk that imports this module would wait for it for ever.
program.parseAsync(args.length === 0 ? ['--help'] : args, { from: 'user' }).catch(explain);
