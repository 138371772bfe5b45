import { Help, Option, type Command, type HelpConfiguration } from 'commander';
import { commandWords, helpWords } from '../text/cli/common.js';
import type { KeyOf, Language } from '../text/wording.js';

/** Commander's help in either language. Descriptions state their own defaults, so it adds none in English. */
export function helpIn(language: Language): HelpConfiguration {
  const translated = (text: string): string =>
    Object.hasOwn(helpWords.catalogue, text)
      ? helpWords(language)(text as KeyOf<typeof helpWords.catalogue>)
      : text;
  return {
    showGlobalOptions: true,
    styleTitle: translated,
    styleOptionText: translated,
    styleSubcommandText: translated,
    optionDescription: ({ description }) => description,
    argumentDescription: ({ description }) => description,
    subcommandTerm: (command) => new Help().subcommandTerm(command).replace(' [options]', ''),
  };
}

/** Ends a command's help with command lines, each with what it is for. */
export function addExamples(
  command: Command,
  language: Language,
  examples: readonly (readonly [line: string, purpose: string])[],
): Command {
  const width = Math.max(...examples.map(([line]) => line.length));
  const lines = examples.map(([line, purpose]) => `  bordada ${line.padEnd(width)}  # ${purpose}`);
  return command.addHelpText('after', ['', commandWords(language)('examples'), ...lines].join('\n'));
}

/** `--rules FILE`; read it with `loadRuleset`. */
export function rulesOption(language: Language): Option {
  const say = commandWords(language);
  return new Option(`--rules <${say('file')}>`, say('rules'));
}
