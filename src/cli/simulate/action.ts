import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { sidesOf } from '../../battle/setup.js';
import type { CaptainName } from '../../captain/captains.js';
import { FileError } from '../../files/file-error.js';
import { readScenario, type Scenario } from '../../files/scenario.js';
import { isScenarioName, SCENARIO_FILES, SCENARIO_NAMES } from '../../files/scenarios.js';
import { nearest } from '../../files/spelling.js';
import type { Ruleset } from '../../rules/ruleset.js';
import { captainsFor } from '../../simulation/game.js';
import { addFindings, noFindings, type Findings, type Study } from '../../simulation/study.js';
import { summaryOf, type Summary } from '../../simulation/summary.js';
import { commandWords } from '../../text/cli/common.js';
import { describeFileError, describeProblem } from '../../text/file-errors.js';
import { scenarioTitle } from '../../text/scenarios.js';
import { simulateCommandWords } from '../../text/cli/simulate.js';
import type { Language } from '../../text/wording.js';
import { load, loadRuleset, save, warnOfContradictions } from '../disk.js';
import { diskFailure, Failure, report } from '../failure.js';
import { freshSeed } from '../seed.js';
import { print, printable, printJson, screenOf, warn } from '../terminal.js';
import type { RecordFile } from './batch.js';
import { progressBar } from './progress.js';
import { runGames } from './run.js';

export interface SimulateOptions {
  readonly games: number;
  readonly from: number;
  readonly captains: readonly CaptainName[];
  readonly seed?: string;
  readonly workers?: number;
  readonly record?: string;
  readonly rules?: string;
  readonly against?: string;
  readonly json?: boolean;
  readonly csv?: boolean;
}

/** What a shell reports for a command that Ctrl-C ended. */
const INTERRUPTED = 130;

/** A scenario, built in or from a file, under one ruleset and perhaps another. */
async function loadScenario(
  language: Language,
  name: string,
  rules: Ruleset,
  other: Ruleset | null,
): Promise<[Scenario, Scenario | null]> {
  const read = (file: Uint8Array | string): [Scenario, Scenario | null] => [
    readScenario(file, rules),
    other && readScenario(file, other),
  ];
  if (isScenarioName(name)) {
    try {
      return read(SCENARIO_FILES[name]);
    } catch (error) {
      throw error instanceof FileError ? new Failure(describeFileError(error, language, name)) : error;
    }
  }
  if (name === '-' || /[./\\]/.test(name) || existsSync(name)) return load(language, name, read);
  const fault = simulateCommandWords(language)('noScenario', { name, names: SCENARIO_NAMES.join(', ') });
  const meant = nearest(name, SCENARIO_NAMES);
  throw new Failure(meant === null ? fault : commandWords(language)('meant', { fault, meant }));
}

async function studyOf(language: Language, name: string, options: SimulateOptions): Promise<Study> {
  const say = simulateCommandWords(language);
  const rules = await loadRuleset(language, options.rules);
  const other = options.against === undefined ? null : await loadRuleset(language, options.against);
  const [{ ruleset, setup }, against] = await loadScenario(language, name, rules, other);
  await warnOfContradictions(language, name, ruleset.rules, rules.rules);
  if (isDeepStrictEqual(ruleset.rules, against?.ruleset.rules)) warn(say('sameRules'));
  const captains = captainsFor(setup, options.captains);
  if (captains === null) {
    const counts = { sides: sidesOf(setup.ships).length, given: options.captains.length };
    throw new Failure(describeProblem({ code: 'captain-count', ...counts }, language));
  }
  return { ruleset, setup, against, captains, seed: options.seed ?? freshSeed() };
}

function recordSaver(language: Language, folder: string): (record: RecordFile) => void {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    const isFile = (error as NodeJS.ErrnoException).code === 'EEXIST';
    throw diskFailure(language, 'write', folder, isFile ? { code: 'ENOTDIR' } : error);
  }
  return ({ name, text }) => {
    if (text === null) report(new Failure(simulateCommandWords(language)('tooLong', { name })));
    else save(language, join(folder, name), text);
  };
}

/** All the games, or those that were over by Ctrl-C. */
async function findingsOf(language: Language, study: Study, options: SimulateOptions): Promise<Findings> {
  const { from, games, workers, record } = options;
  const saveRecord = record === undefined ? null : recordSaver(language, record);
  const findings = noFindings();
  const progress = progressBar(language, games);
  const stop = new AbortController();
  const interrupt = (): void => stop.abort();
  process.on('SIGINT', interrupt);
  progress.show(0);
  try {
    await runGames(
      { study, recording: saveRecord !== null },
      { from, games, workers, signal: stop.signal },
      (batch) => {
        for (const each of batch.records) saveRecord?.(each);
        addFindings(findings, batch.findings);
        progress.show(findings.tally.games);
      },
    );
  } finally {
    progress.wipe();
    // `npx` passes Ctrl-C on, so a second one may follow: it must not cut the results short.
    if (!stop.signal.aborted) process.off('SIGINT', interrupt);
  }
  return findings;
}

async function show(
  language: Language,
  name: string,
  summary: Summary,
  options: SimulateOptions,
): Promise<void> {
  if (options.json) printJson({ ...summary, complete: summary.games === options.games });
  else if (options.csv) {
    const { summaryCsv } = await import('../../files/simulation-csv.js');
    print(summaryCsv(summary).split('\r\n').map(printable));
  } else if (summary.games > 0) {
    const { simulationReport } = await import('./report.js');
    const scenario = isScenarioName(name) ? scenarioTitle(language, name) : summary.scenario;
    print(simulationReport(screenOf(), language, { ...summary, scenario }, options));
  }
}

export async function simulate(name: string, options: SimulateOptions, language: Language): Promise<void> {
  const study = await studyOf(language, name, options);
  const { from, games } = options;
  const summary = summaryOf(study, await findingsOf(language, study, options), from);
  await show(language, name, summary, options);
  if (summary.games === games) return;
  const rest = { seed: study.seed, from: from + summary.games, left: games - summary.games };
  warn(simulateCommandWords(language)('interrupted', { done: summary.games, games, ...rest }));
  process.exitCode = INTERRUPTED;
}
