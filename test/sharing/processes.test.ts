// The built command, in processes of its own.
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import Libsql from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { findPostgres, startPostgres } from '../../scripts/postgres.js';
import { startServing } from '../../scripts/serving.js';
import { verify } from '../../src/battle/verify.js';
import { writeRecord } from '../../src/files/record/record.js';
import { DATABASE_FILE } from '../../src/server/store/sqlite.js';
import { built, COMMAND, commandEnv } from '../support/command.js';
import { Player, share } from '../support/player.js';
import {
  denied,
  download,
  emptyDatabase,
  gameOf,
  joined,
  nextOrder,
  onEachEngine,
} from '../support/sharing.js';
import { POSTGRES, query, seatedAt, TAKEN, withToken } from '../support/sharing.js';
import { ALL, runs } from '../support/wide.js';

await built('web');

const RECORD = writeRecord(gameOf().record);
const PATIENCE = { timeout: 40_000 };
const wind = (wind) => ({ type: 'order', order: { type: 'adjust', wind } });
const recordOf = (player) => player.shared.game.record;

async function serve({ flags, url }, options = {}) {
  const server = await startServing([COMMAND, 'serve', '--port', '0', ...flags], {
    env: commandEnv(),
    database: url,
    ...options,
  });
  onTestFinished(() => server.stop('SIGKILL'));
  return server;
}

/** Both start at once, on an empty database. */
async function twoServers(engine) {
  const database = await emptyDatabase(engine);
  const [a, b] = await Promise.all([serve(database), serve(database)]);
  return { database, a, b };
}

onEachEngine((engine) => {
  test('with two processes, of two racing orders exactly one is taken, and both clients end alike', async () => {
    const { a, b } = await twoServers(engine);
    const { game, tokens } = await share(a.url, RECORD);
    const players = [await joined(a.url, game, tokens.umpire), await joined(b.url, game, tokens.umpire)];
    const winners = [];
    for (let race = 0; race < 20; race++) {
      const outcomes = await Promise.all(players.map((player, at) => player.ask(wind(at * 90))));
      expect(outcomes).toEqual(expect.arrayContaining([TAKEN, denied('stale')]));
      expect(players[0].shared.revision).toBe(players[1].shared.revision);
      winners.push(90 * outcomes.findIndex(({ status }) => status === 'taken'));
    }
    const sent = { id: 'to-both', revision: players[0].shared.revision };
    expect(await Promise.all(players.map((player) => player.ask(wind(180), sent)))).toEqual([TAKEN, TAKEN]);
    const record = await download(b.url, game, tokens.watcher);
    expect(record.entries.map(({ order }) => order.wind)).toEqual([...winners, 180]);
    for (const player of players) expect(writeRecord(recordOf(player))).toBe(writeRecord(record));
  });

  test("each process hears of the other's orders, undos, new tokens and deletions", async () => {
    const { a, b } = await twoServers(engine);
    const { game, tokens, umpire } = await seatedAt(a.url);
    const [watcher, one] = [
      await joined(b.url, game, tokens.watcher),
      await joined(b.url, game, tokens['side-1']),
    ];
    for (const wish of [wind(0), wind(45), { type: 'undo', count: 1 }]) await umpire.ask(wish);
    await watcher.reach(umpire.shared.revision);
    expect(watcher.shared).toEqual(umpire.shared);
    await withToken(`${a.url}api/games/${game}/seats/side-1`, tokens.umpire, 'POST');
    expect(await one.ask({ type: 'order', order: { type: 'begin' } })).not.toEqual(TAKEN);
    await expect.poll(() => one.ended, PATIENCE).toBe('no-seat');
    await withToken(`${a.url}api/games/${game}`, tokens.umpire, 'DELETE');
    await expect.poll(() => watcher.ended, PATIENCE).toBe('deleted');
  });

  test('a computer captain that thinks in two processes moves once', async () => {
    const { a, b } = await twoServers(engine);
    const { game, tokens } = await share(a.url, RECORD, '?side-1=expert&side-2=plain');
    const watchers = [await joined(a.url, game, tokens.watcher), await joined(b.url, game, tokens.watcher)];
    await Promise.all(watchers.map((watcher) => watcher.reach(10)));
    const [first, second] = watchers.map((watcher) => recordOf(watcher).entries.slice(0, 5));
    expect(first).toHaveLength(5);
    expect(second).toEqual(first);
    expect(verify(await download(a.url, game, tokens.watcher))).toBeNull();
    expect(a.output() + b.output()).not.toContain('"level":50');
  });

  test(
    'killed again and again under load, it loses no order that it acknowledged',
    { timeout: 300_000 },
    async () => {
      const database = await emptyDatabase(engine);
      let server = await serve(database);
      const tables = [];
      for (let count = 0; count < 12; count++) {
        const { game, tokens } = await share(
          server.url,
          writeRecord(gameOf('chart', 'line-of-battle').record),
        );
        tables.push({ player: new Player(game, tokens.umpire), acknowledged: [], unanswered: null });
      }
      for (let kill = 0; kill < runs(20); kill++) {
        await Promise.all(tables.map(({ player }) => player.join(server.url)));
        let [left, killed] = [30 + 3 * kill, null];
        const playOn = async (table) => {
          const { player, acknowledged } = table;
          for (;;) {
            const { revision } = player.shared;
            table.unanswered ??= [nextOrder(player), { id: `order-${acknowledged.length}`, revision }];
            const outcome = await player.ask(...table.unanswered);
            if (outcome === null) return;
            expect(outcome).toEqual(TAKEN);
            acknowledged.push(recordOf(player).entries[acknowledged.length]);
            expect(acknowledged.at(-1).order).toEqual(table.unanswered[0].order);
            table.unanswered = null;
            if (--left === 0) killed = setTimeout(kill % 4).then(() => server.stop('SIGKILL'));
            if (player.shared.game.battle.result !== null) return;
          }
        };
        await Promise.all(
          tables.filter(({ player }) => player.shared.game.battle.result === null).map(playOn),
        );
        expect(await killed).toBeNull();
        server = await serve(database);
      }
      for (const { player, acknowledged } of tables) {
        const record = await download(server.url, player.game, player.token);
        expect(record.entries.slice(0, acknowledged.length)).toEqual(acknowledged);
        expect(record.entries.length - acknowledged.length).toBeLessThanOrEqual(1);
        expect(verify(record)).toBeNull();
      }
      expect(tables.flatMap(({ acknowledged }) => acknowledged).length).toBeGreaterThan(ALL ? 1000 : 130);
    },
  );

  test('SIGTERM tells the players and ends cleanly, with a log in JSON', async () => {
    const server = await serve(await emptyDatabase(engine));
    const { one } = await seatedAt(server.url, gameOf(), '?side-1=plain&side-2=plain');
    expect(await server.stop()).toBe(0);
    await expect.poll(() => one.ended).toBe('stopping');
    const lines = server
      .output()
      .split('\n')
      .filter((line) => line.startsWith('{'));
    expect(lines.map((line) => JSON.parse(line).msg)).toEqual([
      'game shared',
      ...Array(4).fill('joined'),
      'stopping',
      'stopped',
    ]);
  });
});

test('while an order waits for SQLite, the server goes on answering', async () => {
  const database = await emptyDatabase('sqlite');
  const { url } = await serve(database);
  const { umpire } = await seatedAt(url);
  const rival = new Libsql(join(database.folder, DATABASE_FILE));
  onTestFinished(() => rival.close());
  rival.exec('begin immediate');
  const outcome = umpire.ask(wind(0));
  for (let count = 0; count < 3; count++) expect((await fetch(`${url}api/server`)).status).toBe(200);
  rival.exec('commit');
  expect(await outcome).toEqual(TAKEN);
});

test.skipIf(process.platform === 'win32')(
  'when its files may grow no more, it acknowledges only what it kept, and says that it is not healthy',
  async () => {
    const database = await emptyDatabase('sqlite');
    const cramped = await serve(database, { through: ['sh', '-c', 'ulimit -f 1000 && exec "$@"', 'sh'] });
    const { game, tokens, umpire } = await seatedAt(cramped.url);
    const health = async () => (await fetch(`${cramped.url}healthz`)).status;
    expect(await health()).toBe(200);
    let taken = 0;
    let outcome;
    while ((outcome = await umpire.ask(wind(0))).status === 'taken') taken++;
    expect([outcome, await umpire.ask(wind(0))]).toEqual([denied('not-stored'), denied('not-stored')]);
    expect(recordOf(umpire).entries).toHaveLength(taken);
    expect([await health(), await health()]).toEqual([503, 503]);
    await cramped.stop('SIGKILL');
    expect((await download((await serve(database)).url, game, tokens.umpire)).entries).toHaveLength(taken);
    expect(taken).toBeGreaterThan(0);
  },
);

test.skipIf(POSTGRES === null)('on PostgreSQL, players see who is connected to another process', async () => {
  const { a, b } = await twoServers('postgres');
  const { game, tokens } = await share(a.url, RECORD);
  const players = [await joined(a.url, game, tokens['side-1']), await joined(b.url, game, tokens['side-2'])];
  for (const player of players)
    await expect.poll(() => player.presence, PATIENCE).toEqual({ 'side-1': 1, 'side-2': 1 });
  await b.stop();
  await expect.poll(() => players[0].presence, PATIENCE).toEqual({ 'side-1': 1 });
});

test.skipIf(POSTGRES === null)('a process that lost its LISTEN connects again and catches up', async () => {
  const { database, a, b } = await twoServers('postgres');
  const { game, tokens, umpire } = await seatedAt(a.url);
  const watcher = await joined(b.url, game, tokens.watcher);
  const listeners =
    "from pg_stat_activity where datname = current_database() and query ~ '^(listen|select 1)'";
  expect((await query(database.url, `select pg_terminate_backend(pid, 30000) ${listeners}`)).rowCount).toBe(
    2,
  );
  for (const degrees of [0, 45]) {
    await umpire.ask(wind(degrees));
    await watcher.reach(umpire.shared.revision);
  }
  expect(watcher.shared).toEqual(umpire.shared);
});

test.skipIf(POSTGRES === null)(
  'while PostgreSQL is down, orders fail and say so; afterwards play goes on',
  async () => {
    const cluster = await startPostgres(findPostgres());
    onTestFinished(cluster.remove);
    const { url } = await serve({ flags: [], url: cluster.url });
    const { game, tokens, umpire, watcher, ask } = await seatedAt(url);
    await ask(umpire, wind(0));
    await cluster.halt();
    expect(await ask(umpire, wind(45))).toEqual(denied('not-stored'));
    expect((await fetch(`${url}healthz`)).status).toBe(503);
    const late = new Player(game, tokens.watcher);
    await late.join(url);
    expect(late.ended).toBe('unavailable');
    await cluster.resume();
    expect(await ask(umpire, wind(90))).toEqual(TAKEN);
    expect((await download(url, game, tokens.watcher)).entries.map(({ order }) => order.wind)).toEqual([
      0, 90,
    ]);
    expect(recordOf(watcher).entries).toHaveLength(2);
  },
);
