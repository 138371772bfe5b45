import type { CommanderError } from 'commander';
import { commandWords } from '../text/cli.js';
import type { Language } from '../text/wording.js';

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
export function describeMistake({ code, message }: CommanderError, language: Language): string {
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
