import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { blue, gameOf, red } from '../../../test/support/battle.js';
import { faultOf } from '../../../test/support/file-error.js';
import { play } from '../../battle/record.js';
import { verify } from '../../battle/verify.js';
import { LIMITS } from '../../rules/limits.js';
import { DEFAULT_RULESET } from '../../rules/ruleset.js';
import { VERSION } from '../migration/migrate.js';
import { orderSchema } from './order.js';
import { readRecord, recordData, recordFrom, writeRecord } from './record.js';
import { SCENARIO_FILES } from '../scenarios.js';
import { sourceOf } from '../source.js';

const fixture = (name) => readFileSync(`test/fixtures/records/format-1-${name}.json`, 'utf8');
const FILE = fixture('chart');
const GAME = readRecord(FILE);
const lineOf = (text, part) => text.slice(0, text.indexOf(part)).split('\n').length;

function edited(edit, file = FILE) {
  const data = JSON.parse(file);
  edit(data);
  return JSON.stringify(data);
}

describe('writing', () => {
  it.each(['chart', 'table', 'lucky', 'undone'])(
    'keeps all of the %s record, as text and as data',
    (name) => {
      const game = readRecord(fixture(name));
      expect(readRecord(writeRecord(game.record))).toEqual(game);
      expect(recordFrom(sourceOf(structuredClone(recordData(game.record))))).toEqual(game);
    },
  );

  it('gives the same text whatever the order of the keys, and leaves out strays', () => {
    const backwards = (_, value) =>
      value?.constructor === Object
        ? { stray: 1, ...Object.fromEntries(Object.entries(value).reverse()) }
        : value;
    expect(writeRecord(JSON.parse(JSON.stringify(GAME.record), backwards))).toBe(writeRecord(GAME.record));
  });

  it.each(['__proto__', 'a\u00a0b\u200b', 'e\u0301', '"\\\n\0', '⛵🏴', '[{'.repeat(70)])(
    'keeps the name, id and seed %j',
    (id) => {
      const { record, battle } = gameOf([blue(id, 10, 10, { name: id }), red('B', 20, 20)]);
      const { game } = play({ record: { ...record, seed: id }, battle }, { type: 'begin' });
      expect(readRecord(Buffer.from(writeRecord(game.record)))).toEqual(game);
    },
  );
});

describe('opening', () => {
  it.each([
    ['a byte order mark', Buffer.from(`\ufeff${FILE}`)],
    ['UTF-16', Buffer.from(`\ufeff${FILE}`, 'utf16le')],
    ['big-endian UTF-16 with no mark', Buffer.from(FILE, 'utf16le').swap16()],
    ['Windows-1252 and its line ends', Buffer.from(FILE.replaceAll('\n', '\r\n'), 'latin1')],
    ['tabs', JSON.stringify(JSON.parse(FILE), null, '\t')],
    ['one line', JSON.stringify(JSON.parse(FILE))],
  ])('takes %s', (_, input) => {
    expect(readRecord(input)).toEqual(GAME);
  });

  it('runs no rule: other rules leave the battle as it was, and only verifying tells', () => {
    const game = readRecord(edited(({ ruleset }) => (ruleset.values['toHit.base'] = 9)));
    expect(game.battle.ships).toEqual(GAME.battle.ships);
    expect(verify(game.record)).not.toBeNull();
  });

  it('gives a setting that the record lacks its default', () => {
    const game = readRecord(edited(({ ruleset }) => delete ruleset.values['sailing.backUp']));
    expect(game.record.ruleset.rules.sailing.backUp).toBe(DEFAULT_RULESET.rules.sailing.backUp);
  });
});

describe('a file that cannot be opened', () => {
  it('is said to be cut short, wherever the cut', () => {
    const text = fixture('lucky').replace('Flagship', '\\u26f5 \\"1e-7\\"');
    const cuts = Array.from({ length: text.trimEnd().length - 1 }, (_, at) => at + 1).filter(
      (at) => at < 40 || at % 17 === 0 || Math.abs(at - text.indexOf('1e-7')) < 100 || at > text.length - 40,
    );
    expect(cuts.filter((at) => faultOf(() => readRecord(text.slice(0, at))).code !== 'cut-short')).toEqual(
      [],
    );
    expect(faultOf(() => readRecord(FILE.slice(0, FILE.indexOf('"undone"') + 3))).line).toBe(
      lineOf(FILE, '"undone"'),
    );
  });

  it.each([
    ['nothing', ' \n', 'empty'],
    ['a scenario', SCENARIO_FILES.skirmish, 'not-record'],
    ['other JSON', '{"name": "bordada", "version": "0.1.0"}', 'not-record'],
    ['a list', '[]', 'not-record'],
    [
      'a picture',
      Buffer.from([0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13, 73, 72, 68, 82]),
      'not-text',
    ],
    ['two records', FILE + FILE, 'not-json'],
  ])('is told from %s', (_, input, code) => {
    expect(faultOf(() => readRecord(input)).code).toBe(code);
  });

  it.each([
    ['"version": 1', '"version": 99, "tides": true', { code: 'later-version', found: 99, known: VERSION }],
    ['"toHit.base":5', '"toHit.base":500', { code: 'out-of-bounds', path: 'ruleset.values.toHit.base' }],
    ['"id":"B"', '"id":7', { code: 'expected', path: 'setup.ships[2].id' }],
    ['"type":"adjusted"', '"type":"ajusted"', { code: 'unknown-choice', path: 'entries[4].events[1].type' }],
    ['"type":"adjusted"', '"type":"adjusted",,', { code: 'not-json' }],
    ['"type":"adjusted"', '"type":"adjusted"}]}]}]', { code: 'not-json' }],
    ['"type":"corrected","ship":"F"', '"type":"corrected","ship":"G"', { code: 'unknown-ship', found: 'G' }],
    ['"changes":{', '"changes":{"__proto__":{},', { code: 'unknown-key', found: '__proto__' }],
    ['"legEnded":true', '"legEnded":"true"', { code: 'expected', expected: 'switch' }],
    ['"turnBegan","turn":2,', '"turnBegan",', { code: 'missing-key', key: 'turn' }],
    ['"winner":"red"', '"winner":"green"', { code: 'impossible-event' }],
  ])('has the line of %s written as %s', (right, wrong, fault) => {
    expect(faultOf(() => readRecord(FILE.replace(right, wrong)))).toMatchObject({
      ...fault,
      line: lineOf(FILE, right),
    });
  });

  it('names a ship that is there twice', () => {
    const fault = faultOf(() => readRecord(edited(({ setup }) => setup.ships.push(setup.ships[0]))));
    expect(fault).toMatchObject({ code: 'same-id', path: 'setup.ships[7].id' });
  });

  it('refuses a shell from a salvo that had no mortar', () => {
    const shell = '{"weapon":"mortar","face":9,"hit":false,"direction":1,"ship":null,"damage":0}';
    const file = fixture('table').replace('"shells":[]', `"shells":[${shell}]`);
    expect(faultOf(() => readRecord(file))).toMatchObject({
      code: 'impossible-event',
      path: 'entries[3].events[1]',
    });
  });

  it('names a missing ship in what is undone', () => {
    const file = edited(({ undone }) => (undone[0].events[0].ship = 'Z'), fixture('undone'));
    expect(faultOf(() => readRecord(file))).toMatchObject({
      code: 'unknown-ship',
      path: 'undone[1].events[1].ship',
    });
  });

  it.each([
    ['recordBytes', () => new Uint8Array(LIMITS.recordBytes + 1)],
    ['nesting', () => `{"format":${'['.repeat(1e6)}`],
    ['nesting', () => `{"format":${'['.repeat(2e7)}`],
    ['nesting', () => FILE.replace('"undone": []', `"undone": ${'['.repeat(1e5)}${']'.repeat(1e5)}`)],
    ['ships', () => edited(({ setup }) => (setup.ships = Array(LIMITS.ships + 1).fill(0)))],
    ['orders', () => edited((data) => (data.entries = Array(LIMITS.orders + 1).fill(0)))],
    ['textLength', () => edited(({ setup }) => (setup.name = 'x'.repeat(LIMITS.nameLength + 1)))],
  ])('names the limit on %s', (limit, make) => {
    expect(faultOf(() => readRecord(make()))).toMatchObject({ code: 'limit', limit });
  });

  it.each([
    { type: 'spent', ship: 'A', oneOff: 'luck' },
    { type: 'grappled', ship: 'A', other: 'B' },
    { type: 'asked', decision: { kind: 'fightFire', ship: 'A' } },
  ])('stops at an endless run of $type', (event) => {
    const file = edited(({ entries }) => (entries[0].events = Array(5000).fill(event)));
    expect(faultOf(() => readRecord(file)).code).toBe('impossible-event');
  });
});

it.each([
  [{ type: 'turn', ship: 'A', degrees: -15 }, true],
  [{ type: 'turn', ship: 'A', degrees: '15' }, false],
  [{ type: 'turn', ship: 'A' }, false],
  [{ type: 'end', ship: 'A', side: 'red' }, false],
  [{ type: 'correct', ship: 'A', changes: { side: 'red' } }, false],
  [{ type: 'constructor' }, false],
])('the schema of an order judges %j', (order, passes) => {
  expect(orderSchema.safeParse(order).success).toBe(passes);
});
