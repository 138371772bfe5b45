import { expect, it } from 'vitest';
import { columns } from './layout.js';
import { printable, screenOf, unpainted } from './terminal.js';

it.each([
  [true, {}, '\x1b[1ma\x1b[22m'],
  [true, { NO_COLOR: '1' }, 'a'],
  [true, { TERM: 'dumb' }, 'a'],
  [false, { FORCE_COLOR: '1' }, 'a'],
])('with a terminal %s and %j paints %j', (isTTY, env, painted) => {
  expect(screenOf({ isTTY }, env).paint('bold', 'a')).toBe(painted);
});

it('lines up painted cells as it does plain ones', () => {
  const { paint } = screenOf({ isTTY: true }, {});
  const lines = columns(
    [
      [paint('red', '1'), 'São'],
      ['20', 'b'],
    ],
    'r',
  );
  expect(lines.map(unpainted)).toEqual(['   1  São', '  20  b']);
});

it('shows controls as escapes', () => {
  expect(printable('São\x1b[2J\n\x9b\u202e')).toBe('São\\u001b[2J\\u000a\\u009b\\u202e');
});

it('keeps the marks that isolate a name, which take no room, but not a stray one', () => {
  expect(printable('\u2068נשר\u202e\u2069 \u2068')).toBe('\u2068נשר\\u202e\u2069 \\u2068');
  expect(
    columns([
      ['\u2068נשר\u2069', 'a'],
      ['Tejo', 'b'],
    ]),
  ).toEqual(['  \u2068נשר\u2069   a', '  Tejo  b']);
});
