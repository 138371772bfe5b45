import { expect, test } from 'vitest';
import { club } from '../../test/support/abilities.js';
import { blue, chart, FAR, red, table } from '../../test/support/battle.js';
import { readRecord, writeRecord } from '../files/record/record.js';
import { mayOrder, seatsOf } from '../protocol/seats.js';
import { reportOf } from './report.js';

const duel = (b = {}, terms = {}) => table([blue('A', 0, 0), red('B', 0, 0, b), FAR], terms);
const call = (points, more = {}) => ({ type: 'damage', ship: 'B', by: 'A', points, ...more }) as const;

test('she takes the figure, and the log and the report credit it without counting a shot', () => {
  const sea = duel().order(call(9));
  expect(sea.told()).toContain('B takes 9 called damage from A and has 27 points left.');
  expect(reportOf(sea.game.record).slice(0, 2)).toMatchObject([
    { dealt: 9, shots: 0, gunfire: 0, expected: 0 },
    { taken: 9 },
  ]);
});

test('it may be credited to no ship', () => {
  const sea = duel().order({ type: 'damage', ship: 'B', points: 2 });
  expect(sea.told()).toContain('B takes 2 called damage and has 34 points left.');
  expect(reportOf(sea.game.record)[0].dealt).toBe(0);
});

test('a ship that it breaks tests not to strike, and is a prize if she fails', () => {
  expect(duel().order(call(25), [6]).ship('B').status).toBe('fighting');
  expect(duel().order(call(25), [1]).types).toEqual(['damaged', 'tested', 'struck', 'captured']);
});

test('a ship that it sinks takes no critical, and no further call', () => {
  const sea = duel().order(call(40, { criticals: ['crew'] }));
  expect(sea.types).toEqual(['damaged', 'sunk']);
  expect(reportOf(sea.game.record)[1].lost).toMatchObject({ how: 'sunk', cause: 'called' });
  expect(sea.refusal(call(1))).toBe('not-fighting');
});

test('criticals and markers add their effects and no damage', () => {
  const sea = duel().order(call(3, { criticals: ['rudder', 'sails'], markers: ['entangled'] }));
  expect(sea.ship('B')).toMatchObject({
    points: 33,
    rudderJammed: true,
    sails: 'light',
    markers: ['entangled'],
  });
  expect(
    duel()
      .order(call(0, { criticals: ['mast'] }))
      .ship('B'),
  ).toMatchObject({ points: 36, dismasted: true });
});

test('a called critical can cost her an ability', () => {
  const ruleset = club('abilities.pilot: { name: Pilot, lostOnCritical: 1 }');
  const sea = duel({ abilities: ['pilot'] }, { ruleset }).order(call(1, { criticals: ['holed'] }), [10]);
  expect(sea.ship('B').abilities).toEqual([]);
});

test.each([call(0), call(-1), call(1.5), call(1e7), call(1, { by: 'B' }), call(40, { markers: ['none'] })])(
  '%j is refused',
  (order) => expect(duel().refusal(order)).toBe('bad-value'),
);

test('it needs known ships and a real table', () => {
  expect(duel().refusal(call(1, { by: 'nobody' }))).toBe('unknown-ship');
  expect(chart([blue('A', 10, 10), red('B', 16, 10)]).refusal({ type: 'damage', ship: 'A', points: 1 })).toBe(
    'wrong-mode',
  );
});

test('a record with a call is read back as it was', () => {
  const { record } = duel().order(call(3, { criticals: ['crew'], markers: ['entangled'] })).game;
  expect(readRecord(writeRecord(record)).record.entries).toEqual(record.entries);
});

test('the side that deals it, the side that takes it and the umpire may call it', () => {
  const { setup } = table([blue('A', 0, 0), red('B', 0, 0), red('C', 0, 0, { side: 'green' })]).battle;
  const callers = (order) => seatsOf(setup).filter((seat) => mayOrder(setup, [], seat, order));
  expect(callers(call(9))).toEqual(['side-1', 'side-2', 'umpire']);
  expect(callers(call(9, { by: undefined }))).toEqual(['side-2', 'umpire']);
});
