import { expect, test, vi } from 'vitest';
import { refusalOf } from '../../src/battle/decide.js';
import { awaited } from '../../src/battle/state.js';
import { verify } from '../../src/battle/verify.js';
import { seededDice } from '../../src/dice/seeded.js';
import { writeRecord } from '../../src/files/record/record.js';
import { alike, markOf } from '../../src/web/game/concurrent-orders.js';
import { at, blue, red, STEADY_WIND, table } from '../support/battle.js';
import { Phone } from '../support/phone.js';
import { share } from '../support/player.js';
import { download, emptyDatabase, gameOf, nextOrder, serving } from '../support/sharing.js';
import { ALL } from '../support/wide.js';

const STOUT = { guns: '2H', points: 900 };
const FLEET = [blue('A', 0, 0, STOUT), blue('C', 0, 0, STOUT), red('B', 0, 0, STOUT), red('D', 0, 0, STOUT)];
const NEW_TURN = { type: 'newTurn' };
const shot = (ship, target, from = 'port') => ({ type: 'fire', ship, from, ...at(target) });
const sails = (ship, set = 'light') => ({ type: 'sails', ship, sails: set });

async function seated({ record } = table(FLEET).game) {
  const { url, store } = await serving(await emptyDatabase('sqlite'));
  const { game, tokens } = await share(url, writeRecord(record));
  const phones = ['side-1', 'side-2', 'umpire'].map((seat) => new Phone(url, game, tokens[seat]));
  /** In the order given, and then everyone. */
  const sync = async (...first) => {
    for (const phone of [...first, ...phones, ...phones]) await phone.sync();
  };
  await sync();
  const served = () => download(url, game, tokens.watcher);
  const entries = async () => (await served()).entries.slice(record.entries.length);
  const orders = async () => (await entries()).map(({ order }) => order);
  const [one, two, umpire] = phones;
  return { one, two, umpire, phones, sync, served, entries, orders, store };
}

test.each([
  ['the app’s dice', undefined],
  ['typed dice', STEADY_WIND],
])('New turn on two phones at once counts once, with %s', async (_, typed) => {
  const { one, two, sync, orders } = await seated();
  for (const phone of [one, two]) void phone.give(NEW_TURN, typed);
  await sync();
  expect(await orders()).toEqual([NEW_TURN]);
  expect([two.told, two.waiting]).toEqual([[['given', NEW_TURN]], []]);
});

test('New turn just after another phone’s is taken for the same turn, as is one chosen before it', async () => {
  const { one, two, sync } = await seated();
  const earlier = markOf(two.shown);
  void one.give(NEW_TURN);
  await sync();
  expect([one, two].map(({ session }) => session.outbox.repeats(NEW_TURN, markOf(one.shown)))).toEqual([
    false,
    true,
  ]);
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 5000);
  expect(two.session.outbox.repeats(NEW_TURN, markOf(one.shown))).toBe(false);
  expect(two.session.outbox.repeats(NEW_TURN, earlier)).toBe(true);
  clock.mockRestore();
});

test('app rolls for unrelated ships both go through, each with dice of its own', async () => {
  const { one, two, sync, entries } = await seated();
  void one.give(shot('A', 'B'));
  void two.give(shot('D', 'C'));
  await sync();
  const [first, second] = await entries();
  expect([first.order, second.order]).toEqual([shot('A', 'B'), shot('D', 'C')]);
  expect(second.faces).not.toEqual(first.faces);
  expect(two.told.filter(([news]) => news !== 'sent')).toEqual([]);
});

test('a reply that was laid before another ship was activated hits the ship that it named', async () => {
  const { one, two, sync, entries } = await seated();
  const seen = two.shown;
  void one.give({ type: 'activate', ship: 'C' });
  await sync();
  void two.give(shot('B', 'A'), [3, 4], seen);
  await sync();
  expect((await entries()).at(-1)).toMatchObject({ order: shot('B', 'A'), faces: [3, 4] });
});

test('a double tap gives one order, and does not say that it failed', async () => {
  const { one, sync, orders } = await seated();
  void one.give(sails('A'));
  void one.give(sails('A'));
  await sync();
  expect(await orders()).toEqual([sails('A')]);
  expect(one.told[0]).toEqual(['waiting', sails('A')]);
});

test('on a stalled connection, typed shots wait in order through a reload', async () => {
  const { one, sync, entries } = await seated();
  expect(await one.give(shot('A', 'B'), [3, 4])).toBe('waiting');
  void one.give(shot('C', 'B'), [2, 10]);
  one.reload();
  expect(one.waiting.map(({ order }) => order.ship)).toEqual(['A', 'C']);
  await sync();
  expect(await entries()).toMatchObject([{ faces: [3, 4] }, { faces: [2, 10] }]);
  expect(one.waiting).toEqual([]);
});

test('an order whose answer was lost is not given again after a reload, even if it was undone', async () => {
  const { one, umpire, sync, orders } = await seated();
  void one.give(sails('A'));
  await one.passUp();
  one.session.outbox.drop(one.waiting[0].id);
  expect(one.waiting).toHaveLength(1);
  await umpire.sync();
  void umpire.session.undo(1);
  await umpire.sync();
  one.reload();
  await sync();
  expect([await orders(), one.waiting]).toEqual([[], []]);
});

test('an order on the same ships is held with its dice, through a reload, and does not hold up others', async () => {
  const { one, two, sync, entries } = await seated();
  void one.give(shot('A', 'B'), [3, 4]);
  void one.give(sails('C'));
  void two.give(sails('B'));
  await sync(two);
  one.reload();
  await sync();
  expect(one.waiting).toMatchObject([{ held: 'changed', order: shot('A', 'B') }]);
  one.resume(one.waiting[0]);
  await sync();
  expect(await entries()).toMatchObject([{ order: sails('B') }, { order: sails('C') }, { faces: [3, 4] }]);
});

test('an order waits for another player’s decision about a fire, and then goes by itself', async () => {
  const burning = table([...FLEET.slice(0, 3), red('D', 0, 0, { ...STOUT, burning: true })]).game;
  const { one, two, sync, orders } = await seated(burning);
  void one.give(shot('A', 'B'), [3, 4]);
  void two.give({ type: 'activate', ship: 'D' });
  await sync(two);
  expect(one.waiting).toHaveLength(1);
  void two.give({ type: 'fightFire', ship: 'D', allHands: true });
  await sync(two);
  expect((await orders()).at(-1)).toEqual(shot('A', 'B'));
});

test('a decision about a fire goes ahead of that ship’s own waiting shot', async () => {
  const burning = table([blue('A', 0, 0, { ...STOUT, burning: true }), ...FLEET.slice(1)]).game;
  const { one, sync, orders } = await seated(burning);
  void one.give({ type: 'activate', ship: 'A' });
  void one.give(shot('A', 'B'), [3, 4]);
  await sync();
  void one.give({ type: 'fightFire', ship: 'A', allHands: false });
  await sync();
  expect(await orders()).toMatchObject([{ type: 'activate' }, { type: 'fightFire' }]);
  expect(one.waiting).toMatchObject([{ held: 'changed' }]);
});

test('on the chart, an order is held if anything at all has happened', async () => {
  const { one, umpire, sync } = await seated(gameOf());
  void one.give({ type: 'begin' });
  await sync();
  const { id: other } = umpire.shown.battle.ships.find(({ id }) => id !== awaited(umpire.shown.battle).ship);
  const seen = umpire.shown;
  void umpire.give({ type: 'correct', ship: other, changes: { points: 29 } });
  await sync();
  expect(await umpire.give(nextOrder(umpire.state.seated).order, undefined, seen)).toBe('failed');
  expect(umpire.waiting).toMatchObject([{ held: 'changed' }]);
});

test('the rest of a tap that a reload cut short is held for its player', async () => {
  const { one, sync, orders } = await seated();
  const first = { order: sails('A'), typed: [], appRolls: true };
  void one.session.outbox.post(first, one.shown, { next: [sails('C'), NEW_TURN] });
  one.reload();
  await sync();
  one.resume(one.waiting[0]);
  await sync();
  expect(await orders()).toEqual([sails('A'), sails('C')]);
  expect(one.waiting).toMatchObject([{ order: NEW_TURN, held: 'rest' }]);
});

test('an undo never takes back an order that its player had not seen, nor the one before a waiting order', async () => {
  const { one, umpire, sync, orders } = await seated();
  void one.give(sails('A'));
  await sync();
  void umpire.session.undo(1);
  void one.give(sails('C'));
  void one.session.undo(1);
  await sync(one);
  expect(await orders()).toEqual([sails('A'), sails('C')]);
  expect([umpire.told, one.told[0]]).toEqual([[['denied.stale']], ['ordersFirst']]);
});

test.each([
  ['agreed', (two) => two.connection.consent(true)],
  ['declined', (two) => two.connection.consent(false)],
  ['lapsed', (two) => two.give(sails('D'))],
  ['lapsed', (two) => two.session.undo(2)],
])('a request to undo that is %s while its page is closed is told afterwards', async (outcome, answer) => {
  const { one, two, sync } = await seated(table(FLEET).order(sails('A')).order(sails('B')).game);
  void one.session.undo(1);
  await sync();
  void answer(two);
  await two.sync();
  one.reload();
  await sync();
  expect(one.state.undoOutcome).toBe(outcome);
  one.reload();
  await sync();
  expect(one.state.undoOutcome).toBeNull();
});

test('a request to undo shows while it is on its way, and says so if a reload loses it', async () => {
  const { one, sync } = await seated(table(FLEET).order(sails('B')).game);
  void one.session.undo(1);
  expect(one.state.asking).toEqual({ type: 'undo', count: 1 });
  one.reload();
  await sync();
  expect(one.state.undoOutcome).toBe('lost');
});

const SEED = process.env['BORDADA_SEED'] ?? 'phones';

test.each(ALL ? [1, 2, 3, 4, 5, 6] : [1, 2])(
  'through delay, loss and reloads, each confirmed order is stored once as it was given, or still waits (%i)',
  async (run) => {
    const { phones, sync, served, store } = await seated();
    const dice = seededDice(`${SEED}/${run}`);
    const face = (sides) => dice.roll({ sides, count: 1 })[0];
    const pick = (list) => list[face(list.length) - 1];
    const confirmed = new Map();
    const dropped = new Set();

    function orderFor({ shown: { battle }, session }, serial) {
      const { sides, umpire } = session.state.get();
      const ship = pick(battle.ships.filter(({ side }) => sides.includes(side)));
      const enemy = pick(battle.ships.filter(({ side }) => side !== ship.side));
      const decision = awaited(battle);
      if (decision.kind === 'begin') return { type: 'begin' };
      if (decision.kind === 'fightFire' && umpire)
        return { type: 'fightFire', ship: decision.ship, allHands: true };
      // The range and the points tell each shot and correction from every other.
      const fire = { ...shot(ship.id, enemy.id, pick(['port', 'starboard'])) };
      fire.measured = { ...fire.measured, range: 4 + serial / 1000 };
      const correction = { type: 'correct', ship: ship.id, changes: { points: 400 + serial, fired: [] } };
      const others = [
        NEW_TURN,
        { type: 'activate', ship: ship.id },
        sails(ship.id, pick(['light', 'battle'])),
      ];
      return pick([fire, fire, umpire ? correction : fire, pick(others)]);
    }

    function confirm(phone, serial) {
      const order = orderFor(phone, serial);
      if (refusalOf(phone.shown.battle, order) !== null) return;
      const { typed, appRolls } = phone.typeDice({ order, typed: [], appRolls: face(3) === 1 }, face);
      const [before, told] = [phone.waiting.map(({ id }) => id), phone.told.length];
      void phone.give(order, appRolls ? undefined : typed);
      const posted = phone.waiting.find(({ id }) => !before.includes(id));
      if (posted) confirmed.set(posted.id, { phone, order, typed, told });
      else expect(phone.told.at(-1)).toEqual(['waiting', order]);
    }

    function review(phone) {
      const held = phone.waiting.find((each) => each.held);
      if (held === undefined) return;
      if (refusalOf(phone.shown.battle, held.order) === null && face(4) > 1) return phone.resume(held, face);
      phone.session.outbox.drop(held.id);
      dropped.add(held.id);
    }

    async function audit() {
      const rows = await store.database.sql.selectFrom('changes').select(['request', 'body']).execute();
      const given = rows.flatMap(({ request, body }) => {
        const { entry } = JSON.parse(body);
        return entry ? [{ id: request.split(' ')[1], ...entry }] : [];
      });
      expect(given.filter(({ id }) => !confirmed.has(id) || dropped.has(id))).toEqual([]);
      for (const [id, { phone, order, typed, told }] of confirmed) {
        const entry = given.find((each) => each.id === id);
        const copies = given.filter((each) => alike(each.order, order)).length;
        if (order.type === 'fire' || order.type === 'correct') expect(copies).toBe(entry ? 1 : 0);
        if (entry) expect(entry.order).toEqual(order);
        if (entry && order.type === 'fire' && typed.length > 0)
          expect(entry.faces.slice(0, 2)).toEqual(typed.slice(0, 2));
        const countedOnce =
          copies > 0 && phone.told.slice(told).some((news) => alike(news, ['given', order]));
        const waits = phone.waiting.some((each) => each.id === id);
        expect(entry !== undefined || waits || countedOnce || dropped.has(id), JSON.stringify(order)).toBe(
          true,
        );
      }
      return given.length;
    }

    const upsets = [
      (phone) => phone.cut(),
      (phone) => phone.reload(),
      (phone) => phone.lostWires.pop()?.passUp(),
      (phone) => phone.session?.state.get().umpire && void phone.session.undo(1),
    ];
    const steps = [
      (phone, serial) => phone.session && confirm(phone, serial),
      (phone) => phone.session && review(phone),
      (phone) => phone.passUp(),
      (phone) => phone.passDown(face(4)),
      (phone) => phone.sync(),
      (phone) => pick(upsets)(phone),
    ];
    for (let serial = 0; serial < 400; serial++) {
      await pick(steps)(pick(phones), serial);
      if (serial % 20 === 0) await audit();
    }
    await sync();
    expect(await audit()).toBeGreaterThan(15);
    const record = await served();
    expect(verify(record)).toBeNull();
    for (const phone of phones) {
      expect(phone.shown.record.entries).toEqual(record.entries);
      expect(phone.session.outbox.waiting.get()).toEqual(phone.waiting);
      expect(phone.waiting.filter(({ sent }) => sent)).toEqual([]);
    }
  },
);
