import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import Libsql from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { verify } from '../../src/battle/verify.js';
import { VERSION } from '../../src/files/migration/migrate.js';
import { LaterDatabase } from '../../src/server/store/migrations.js';
import { packRecord } from '../../src/server/store/packed-record.js';
import { DATABASE_FILE } from '../../src/server/store/sqlite.js';
import { GameStore } from '../../src/server/store/store.js';
import { Player } from '../support/player.js';
import {
  denied,
  download,
  emptyDatabase,
  joined,
  onEachEngine,
  query,
  seatedAt,
  serving,
  TAKEN,
} from '../support/sharing.js';

const row = (game, revision, request = `r${revision}`) => ({
  game,
  revision,
  request,
  body: `"${request} 'ção' 🚢"`,
  token_hash: null,
  stamp: 'now',
});

async function opened(database) {
  const store = await GameStore.open(await database.open());
  onTestFinished(() => store.database.close());
  return store;
}

/** Its files stand for databases in use. They are never edited. */
async function firstDatabase(engine) {
  const database = await emptyDatabase(engine);
  const script = [engine, 'rows']
    .map((name) => readFileSync(`test/fixtures/database-1/${name}.sql`, 'utf8'))
    .join('');
  if (engine === 'postgres') await query(database.url, script);
  else {
    await (await database.open()).close();
    new Libsql(join(database.folder, DATABASE_FILE)).exec(script);
  }
  return database;
}

onEachEngine((engine) => {
  test('each revision and each request is stored once, whatever shares its commit', async () => {
    const store = await opened(await emptyDatabase(engine));
    await store.create('a', 'record', [row('a', 1)]);
    const rows = [row('a', 2), row('a', 2, 'rival'), row('a', 3, 'r1'), row('gone', 2), row('a', 2)];
    const written = await Promise.all(rows.map(store.append));
    expect(written.filter(Boolean)).toHaveLength(1);
    expect((await store.history('a')).changes.map(({ body }) => body)).toEqual([
      row('a', 1).body,
      rows[written.indexOf(true)].body,
    ]);
    expect([await store.revisionOf('a', 'r1'), await store.revisionOf('a', 'r9')]).toEqual([1, null]);
    expect(await store.history('gone')).toBeNull();
  });

  test('many changes at once are all stored, in order', async () => {
    const store = await opened(await emptyDatabase(engine));
    await store.create('a', 'record', [row('a', 1)]);
    const revisions = Array.from({ length: 300 }, (_, at) => 301 - at);
    expect(await Promise.all(revisions.map((at) => store.append(row('a', at))))).not.toContain(false);
    expect((await store.changesFrom('a', 2)).map(({ revision }) => revision)).toEqual(revisions.reverse());
  });

  test('a game is created whole or not at all', async () => {
    const store = await opened(await emptyDatabase(engine));
    await expect(store.create('a', 'record', [row('a', 1), row('a', 1)])).rejects.toThrow();
    expect(await store.count()).toBe(0);
  });

  test('a database from a later release is refused', async () => {
    const database = await emptyDatabase(engine);
    await sql`insert into migrations values (1000)`.execute((await opened(database)).database.sql);
    await expect(opened(database)).rejects.toThrow(LaterDatabase);
  });

  test('a database of version 1 opens, with its game, tokens and requests', async () => {
    const { url } = await serving(await firstDatabase(engine));
    expect(await new Player('duel', 'replaced-token').join(url)).toBeNull();
    const umpire = await joined(url, 'duel', 'umpire-token');
    const { entries, takenBack } = await download(url, 'duel', 'side-1-token');
    expect([entries.length, takenBack.length, umpire.shared.game.battle.turn]).toEqual([10, 1, 1]);
    const finish = { type: 'order', order: { type: 'finish' } };
    expect(await umpire.ask(finish, { id: 'first', revision: 5 })).toMatchObject({
      status: 'taken',
      revision: 6,
    });
    expect(await umpire.ask(finish)).toEqual(TAKEN);
    expect(verify(await download(url, 'duel', 'umpire-token'))).toBeNull();
  });

  // The first release's page asks for an update when it cannot read the record, and checks nothing else.
  test("a client that has seen only changes of version 1 is sent the record in today's version", async () => {
    const { url } = await serving(await firstDatabase(engine));
    const umpire = await joined(url, 'duel', 'umpire-token');
    await umpire.leave();
    expect(JSON.parse((await umpire.join(url)).record).version).toBe(VERSION);
    expect(await umpire.ask({ type: 'order', order: { type: 'finish' } })).toEqual(TAKEN);
    await umpire.leave();
    expect(await umpire.join(url)).not.toHaveProperty('record');
  });
});

test('a long record is stored compressed, and read back as it was', async () => {
  const store = await opened(await emptyDatabase('sqlite'));
  const lines = Array.from({ length: 100_000 }, (_, at) => `{"order":${at}},\n`);
  const { packed, bytes } = packRecord(lines);
  expect([packed.length < bytes / 2, bytes]).toEqual([true, lines.join('').length]);
  await store.create('a', packed, [row('a', 1)]);
  expect((await store.history('a')).record).toBe(lines.join(''));
});

test('when SQLite is full the player is told, no one sees the order, and play goes on once there is room', async () => {
  const { url, store } = await serving(await emptyDatabase('sqlite'));
  const { game, tokens, umpire, watcher, ask } = await seatedAt(url);
  const wish = { type: 'order', order: { type: 'adjust', wind: 0 } };
  await sql`pragma max_page_count = 1`.execute(store.database.sql);
  let taken = 0;
  let outcome;
  while ((outcome = await ask(umpire, wish)).status === 'taken') taken++;
  expect(outcome).toEqual(denied('not-stored'));
  expect(watcher.shared.game.record.entries).toHaveLength(taken);
  expect((await download(url, game, tokens.watcher)).entries).toHaveLength(taken);
  await expect(seatedAt(url)).rejects.toThrow('503 {"error":"unavailable"}');
  await sql`pragma max_page_count = 100000`.execute(store.database.sql);
  expect(await ask(umpire, wish)).toEqual(TAKEN);
  expect((await download(url, game, tokens.watcher)).entries).toHaveLength(taken + 1);
});
