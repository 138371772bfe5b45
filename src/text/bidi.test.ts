import { expect, test } from 'vitest';
import { recordedGame } from '../../test/support/fixtures.js';
import { entryLines, narratorOf } from './battle/log.js';
import { explainOutcome } from './battle/report.js';
import { isolated } from './bidi.js';
import { formatList } from './figures.js';
import { wording } from './wording.js';

const marked = (name) => `\u2068${name}\u2069`;
const [ARABIC, HEBREW] = ['مشهودة', 'נשר'];

test('a right-to-left name is isolated in the log, once', () => {
  const { record } = recordedGame('right-to-left-name');
  const lines = entryLines(narratorOf('en', record), record, 1);
  expect(lines[0].headline).toBe(`Minerva fires her port guns at ${marked(ARABIC)}: 4 hits.`);
  const texts = lines.flatMap(({ headline, details }) => [headline, ...details.map(({ text }) => text)]);
  expect(texts.join().replaceAll(marked(ARABIC), '')).not.toMatch(/[\p{sc=Arabic}\u2068\u2069]/u);
});

test('so is any value that enters any sentence, such as a side or a fleet', () => {
  const say = wording({ has: ['{{name}}: 4 <ships>', '{{name}}: 4 navios'] })('en');
  expect([HEBREW, 'a<b>&', 7].map((name) => say('has', { name }))).toEqual([
    `${marked(HEBREW)}: 4 <ships>`,
    'a<b>&: 4 <ships>',
    '7: 4 <ships>',
  ]);
  const { record } = recordedGame('right-to-left-name');
  const result = { winner: HEBREW, ending: 'score', scores: [] };
  expect(explainOutcome(narratorOf('en', record), result).headline).toBe(`Victory for ${marked(HEBREW)}`);
});

test('each name in a list keeps its own place', () => {
  expect(formatList('en', [ARABIC, HEBREW, 'Tejo'])).toBe(`${marked(ARABIC)}, ${marked(HEBREW)} and Tejo`);
});

test('a name cannot end its own isolation', () => {
  expect(isolated('a\u2069\u202eb')).toBe(marked('a\u202eb'));
});
