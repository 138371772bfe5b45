import type { CaptainName } from '../src/captain/captains.js';
import type { ScenarioName } from '../src/files/scenarios.js';
import { percent, studyOf, summarise } from './matches.js';
import { report } from './report.js';

const GAMES = 400;

function beats(name: ScenarioName, winner: CaptainName, loser: CaptainName, atLeast: number) {
  const { wins } = summarise(studyOf(name, winner, loser), GAMES);
  report(`${winner} beats ${loser} in ${name}`, percent(wins[0] ?? 0, GAMES), { atLeast });
}

for (const name of ['frigate-duel', 'skirmish', 'line-of-battle'] as const) {
  beats(name, 'plain', 'random', 90);
  beats(name, 'expert', 'plain', name === 'frigate-duel' ? 75 : 90);
  beats(name, 'expert', 'sitter', 75);
}
