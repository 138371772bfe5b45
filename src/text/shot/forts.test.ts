import { expect, test } from 'vitest';
import { at, blue, FAR, red, table } from '../../../test/support/battle.js';
import { reportOf } from '../../battle/report.js';
import { oddsOf } from '../../gunnery/odds.js';
import { narratorOf } from '../battle/narrator.js';
import { reportRows } from '../battle/report.js';
import { LANGUAGES } from '../wording.js';
import { explainOdds, shotSentence } from './summary.js';

test.each(LANGUAGES)('in %s, neither the odds, the ruling nor the report sinks a fort', (language) => {
  const fort = red('T', 0, 0, { class: 'shore-gun-emplacement', points: 2 });
  const sea = table([blue('A', 0, 0), fort, FAR]).fire('A', 'port', [2, 2, 2, 2], at('T'));
  const narrator = narratorOf(language, sea.game.record);
  const [{ plan, outcome }] = sea.all('shot');
  const odds = oddsOf(sea.battle.rules, plan, fort);
  const texts = [
    explainOdds(narrator, plan, odds).at(-1).label,
    shotSentence(narrator, { plan, odds, outcome, sunk: ['T'] }),
    reportRows(narrator, sea.battle, reportOf(sea.game.record))[1].fate,
  ];
  for (const text of texts) expect(text).toMatch(/destroyed|em ruínas/i);
  expect(texts.join()).not.toMatch(/s[iau]nk|afund/i);
});
