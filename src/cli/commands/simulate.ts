import { InvalidArgumentError, Option, type Command } from 'commander';
import type { CaptainName } from '../../captain/captains.js';
import { SCENARIO_NAMES } from '../../files/scenario-names.js';
import { LIMITS } from '../../rules/limits.js';
import { commandWords } from '../../text/cli/common.js';
import { captainSummaries, simulateCommandWords } from '../../text/cli/simulate.js';
import type { Language } from '../../text/wording.js';
import { addExamples, rulesOption } from '../help.js';
import type { SimulateOptions } from '../simulate/action.js';

// Not from the captains themselves, which every command would then load.
const CAPTAIN_NAMES = Object.keys(captainSummaries.catalogue) as CaptainName[];
const USUAL_GAMES = 100;
const USUAL_CAPTAIN: CaptainName = 'plain';
const MOST_GAMES = 1_000_000_000;
const MOST_WORKERS = 256;

export function declare(program: Command, language: Language): void {
  const say = simulateCommandWords(language);
  const file = commandWords(language)('file');
  const names = CAPTAIN_NAMES.join(', ');
  const summaries = CAPTAIN_NAMES.map((name) => `  ${name.padEnd(8)}${captainSummaries(language)(name)}`);
  const refuse = (why: string): never => {
    throw new InvalidArgumentError(why);
  };
  const count = (least: number, most: number) => (text: string) =>
    /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most
      ? Number(text)
      : refuse(say('badCount', { least, most }));
  const seed = (text: string): string =>
    text.length <= LIMITS.nameLength ? text : refuse(say('badSeed', { most: LIMITS.nameLength }));
  const captains = (text: string): CaptainName[] =>
    text
      .split(',')
      .map(
        (name) =>
          CAPTAIN_NAMES.find((each) => each === name.trim().toLowerCase()) ??
          refuse(say('badCaptain', { names })),
      );

  const command = program
    .command('simulate')
    .summary(say('summary'))
    .description(say('about'))
    .argument(`<${say('scenarioName')}>`, say('scenario', { names: SCENARIO_NAMES.join(', ') }))
    .option('--games <N>', say('games', { games: USUAL_GAMES }), count(1, MOST_GAMES), USUAL_GAMES)
    .option(`--seed <${say('seedName')}>`, say('seed'), seed)
    .option('--captains <a,b>', say('captains', { usual: USUAL_CAPTAIN }), captains, [USUAL_CAPTAIN])
    .addOption(rulesOption(language))
    .option(`--against <${file}>`, say('against'))
    .option('--from <K>', say('from'), count(0, MOST_GAMES), 0)
    .option('--workers <N>', say('workers'), count(1, MOST_WORKERS))
    .option(`--record <${say('folder')}>`, say('record'))
    .option('--json', say('json'))
    .addOption(new Option('--csv', say('csv')).conflicts('json'))
    .addHelpText('after', ['', say('captainsTitle'), ...summaries].join('\n'))
    .action(async (scenario: string, options: SimulateOptions) => {
      const { simulate } = await import('../simulate/action.js');
      await simulate(scenario, options, language);
    });
  addExamples(command, language, [
    ['simulate convoy --games 1000 --seed 1', say('exampleFair')],
    ['simulate skirmish --against house.yaml', say('exampleAgainst')],
    ['simulate mine.yaml --games 2 --record games', say('exampleRecord')],
  ]);
}
