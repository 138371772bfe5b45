import { once } from 'node:events';
import { sql } from 'kysely';
import { expect, test, vi } from 'vitest';
import { play } from '../../src/battle/record.js';
import { writeRecord } from '../../src/files/record/record.js';
import { SHARING_LIMITS } from '../../src/protocol/limits.js';
import { Player, share, upload } from '../support/player.js';
import {
  denied,
  emptyDatabase,
  gameOf,
  joined,
  onEachEngine,
  seatedAt,
  serving,
  TAKEN,
  withToken,
} from '../support/sharing.js';

const BEGIN = { type: 'order', order: { type: 'begin' } };
const RECORD = writeRecord(gameOf().record);

async function turnedAway(url, game, token) {
  const player = new Player(game, token);
  expect(await player.join(url)).toBeNull();
  return player.ended;
}

onEachEngine((engine) => {
  const start = async (options) => serving(await emptyDatabase(engine), options);

  test("a made-up token, another game's, and a game that does not exist all look alike", async () => {
    const { url } = await start();
    const [ours, theirs] = [await share(url, RECORD), await share(url, RECORD)];
    for (const [game, token] of [
      [ours.game, 'A'.repeat(24)],
      [ours.game, ''],
      [ours.game, theirs.tokens.umpire],
      ['__proto__', ours.tokens.umpire],
      ["' or 1=1 --\0", ours.tokens.umpire],
    ]) {
      expect(await turnedAway(url, game, token)).toBe('no-seat');
      expect((await withToken(`${url}api/games/${encodeURIComponent(game)}/record`, token)).status).toBe(401);
    }
  });

  test('tokens are long, all different, and neither stored nor logged, nor are their hashes sent', async () => {
    const { url, store, log } = await start();
    const { game, tokens } = await share(url, RECORD);
    await fetch(`${url}api/games/${tokens.umpire}/record?token=${tokens.umpire}`);
    await fetch(`${url}${tokens.umpire}`);
    const welcome = await new Player(game, tokens.watcher).join(url);
    const { rows } = await sql`select * from changes join games on id = game`.execute(store.database.sql);
    expect(new Set(Object.values(tokens)).size).toBe(4);
    for (const token of Object.values(tokens)) {
      expect(Buffer.from(token, 'base64url').length * 8).toBeGreaterThanOrEqual(128);
      expect(JSON.stringify([rows, log, welcome])).not.toContain(token);
    }
    expect(JSON.stringify([log, welcome])).not.toContain(rows.find((row) => row.token_hash).token_hash);
  });

  test('the umpire alone replaces a token, which throws out whoever holds the old one', async () => {
    const { url } = await start();
    const { game, tokens, one, two } = await seatedAt(url);
    const replace = (seat, token) => withToken(`${url}api/games/${game}/seats/${seat}`, token, 'POST');
    expect((await replace('side-1', tokens['side-2'])).status).toBe(403);
    expect((await replace('side-3', tokens.umpire)).status).toBe(400);
    const { revision } = two.shared;
    const { token } = await (await replace('side-1', tokens.umpire)).json();
    await expect.poll(() => one.ended).toBe('no-seat');
    expect(await turnedAway(url, game, tokens['side-1'])).toBe('no-seat');
    expect(await (await joined(url, game, token)).ask(BEGIN, { revision })).toEqual(TAKEN);
  });

  test('the umpire alone deletes a game', async () => {
    const { url, store } = await start();
    const { game, tokens, one } = await seatedAt(url);
    expect((await withToken(`${url}api/games/${game}`, tokens['side-1'], 'DELETE')).status).toBe(403);
    expect((await withToken(`${url}api/games/${game}`, tokens.umpire, 'DELETE')).status).toBe(204);
    await expect.poll(() => one.ended).toBe('deleted');
    expect(await turnedAway(url, game, tokens.umpire)).toBe('no-seat');
    expect(await store.changesFrom(game, 1)).toEqual([]);
  });

  test('an upload is read like any file, and must verify', async () => {
    const { url, store } = await start({ limits: { gameBytes: 100_000 } });
    const answer = async (...args) => {
      const response = await upload(url, ...args);
      return { status: response.status, ...(await response.json()) };
    };
    const begun = writeRecord(play(gameOf(), BEGIN.order).game.record);
    expect(await answer(begun.replace('"turn":1', '"turn":2'))).toEqual({
      status: 422,
      error: 'unverified',
      entry: 0,
    });
    expect(await answer('')).toMatchObject({ status: 422, problem: { code: 'empty' } });
    expect(await answer(RECORD.slice(0, 500))).toMatchObject({ problem: { code: 'cut-short' }, place: {} });
    expect(await answer(' '.repeat(100_001))).toEqual({ status: 413, error: 'too-large', limit: 100_000 });
    for (const query of ['?side-3=plain', '?side-1=nelson', '?umpire=plain']) {
      expect(await answer(RECORD, query)).toEqual({ status: 400, error: 'bad-request' });
    }
    expect((await answer(writeRecord(gameOf('table').record), '?side-1=plain')).status).toBe(400);
    expect(await store.count()).toBe(0);
    expect((await answer(`\ufeff${begun.replaceAll('\n', '\r\n')}`)).status).toBe(201);
  });

  test('there is a limit to games, sides, uploads and the size of a game', async () => {
    const { url } = await start({
      limits: { games: 1, uploadsPerHour: 3, sides: 2, gameBytes: RECORD.length + 2000 },
    });
    const { record } = gameOf();
    const ships = [
      ...record.setup.ships,
      { ...record.setup.ships[0], id: 'third', side: 'third', x: 1, y: 1 },
    ];
    const three = writeRecord({ ...record, setup: { ...record.setup, ships } });
    expect(await (await upload(url, three)).json()).toEqual({ error: 'too-many-sides', limit: 2 });
    const { umpire } = await seatedAt(url);
    expect(await (await upload(url, RECORD)).json()).toEqual({ error: 'server-full', limit: 1 });
    expect(await (await upload(url, RECORD)).json()).toEqual({ error: 'too-fast' });
    let outcome;
    do outcome = await umpire.ask({ type: 'order', order: { type: 'adjust', wind: 0 } });
    while (outcome.status === 'taken');
    expect(outcome).toEqual(denied('game-full'));
  });

  test.each(['connections', 'connectionsPerAddress', 'connectionsPerGame'])(
    'there is a limit to %s',
    async (limit) => {
      const { url } = await start({ limits: { [limit]: 4 } });
      const { game, tokens, watcher } = await seatedAt(url);
      const late = new Player(game, tokens.watcher);
      expect([await late.join(url), late.ended]).toEqual([null, 'busy']);
      await watcher.leave();
      await expect.poll(() => late.join(url)).not.toBeNull();
    },
  );

  test('a malformed, early or oversized message, or a flood, ends that connection and no other', async () => {
    const { url } = await start({ limits: { messageBurst: 20, messagesPerSecond: 0 } });
    const { game, tokens, one } = await seatedAt(url);
    const endOf = async (player, ...texts) => {
      for (const text of texts) player.socket.send(text);
      await player.next(() => false);
      return player.ended;
    };
    const order = { ...BEGIN, id: 'a', revision: 5 };
    for (const text of [
      '{',
      'null',
      '['.repeat(30_000) + ']'.repeat(30_000),
      Buffer.from([0xff, 0]),
      JSON.stringify({ ...order, id: '\0' }),
      JSON.stringify({ ...order, order: { type: 'constructor' } }),
      JSON.stringify({ type: 'join', protocol: 1, game, token: tokens.umpire }),
    ]) {
      expect(await endOf(await joined(url, game, tokens['side-2']), text)).toBe('bad-message');
    }
    const fresh = () => new Player(game, '').open(url);
    expect(await endOf(await fresh(), JSON.stringify(order))).toBe('bad-message');
    expect(await endOf(await fresh(), JSON.stringify({ type: 'join', protocol: 2, game, token: '' }))).toBe(
      'protocol',
    );
    expect(await endOf(await fresh(), ' '.repeat(SHARING_LIMITS.messageBytes + 1))).toBe('closed');
    expect(await endOf(await fresh(), ...Array(21).fill('{"type":"ping"}'))).toBe('too-fast');
    expect(await one.ask(BEGIN)).toEqual(TAKEN);
  });

  test('a client that reads nothing is dropped, and the rest play on', async () => {
    const { url, log } = await start({ limits: { backlogBytes: 100_000, gameBytes: 1e9 } });
    const { umpire, watcher, one, tokens } = await seatedAt(url, gameOf('table'));
    const [ship, at] = umpire.shared.game.battle.ships.map(({ id }) => id);
    const measured = { range: 2, rake: 'none', sight: 'clear', timing: 'planned' };
    const bulky = { type: 'fire', ship, at, measured, falls: Array(300).fill('x'.repeat(200)) };
    await umpire.ask(BEGIN);
    watcher.socket.pause();
    while (!log.some((line) => line.includes('"slow"'))) {
      expect(await umpire.ask({ type: 'order', order: bulky, faces: [1] })).toEqual(TAKEN);
      await umpire.ask({ type: 'order', order: { type: 'correct', ship, changes: { fired: [] } } });
    }
    await one.reach(umpire.shared.revision);
    await expect.poll(() => one.presence).not.toHaveProperty('watcher');
    await watcher.leave();
    expect((await joined(url, umpire.game, tokens.watcher)).shared.revision).toBe(umpire.shared.revision);
  });

  test("only the server's own page may use it from a browser", async () => {
    const { url, server } = await start({ publicUrl: new URL('https://example.org/mar/') });
    const { game, tokens } = await share(url, RECORD);
    for (const origin of ['https://other.example', 'null', 'http://127.0.0.1:1']) {
      expect((await upload(url, RECORD, '', { origin })).status).toBe(403);
      await expect(new Player(game, tokens.umpire).join(url, { origin })).rejects.toThrow('403');
    }
    for (const origin of [new URL(url).origin, 'https://example.org'])
      await joined(url, game, tokens.umpire, { origin });
    const rebound = { host: 'other.example', origin: 'http://other.example' };
    expect((await server.inject({ url: '/api/server', headers: rebound })).statusCode).toBe(403);
    const info = await fetch(`${url}api/server`);
    expect(await info.json()).toEqual({ protocol: 1, address: 'https://example.org/mar/' });
    expect(info.headers.get('referrer-policy')).toBe('no-referrer');
  });

  test.each([
    [null, 429],
    [new URL('https://example.org/'), 200],
  ])(
    'with the public address %s, a forwarded address is believed only from a proxy',
    async (publicUrl, status) => {
      const { server } = await start({ publicUrl, limits: { requestsPerMinute: 1 } });
      const from = (address) =>
        server.inject({ url: '/api/server', headers: { 'x-forwarded-for': address } });
      await from('192.0.2.1');
      expect((await from('192.0.2.2')).statusCode).toBe(status);
      expect((await from('192.0.2.3, 192.0.2.1')).statusCode).toBe(429);
    },
  );

  test('idle games leave the memory, silent connections are dropped, and both come back', async () => {
    vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'] });
    try {
      const { url } = await start();
      const health = async () => (await fetch(`${url}healthz`)).json();
      const { game, tokens } = await share(url, RECORD);
      const asleep = await joined(url, game, tokens.umpire, { autoPong: false });
      await asleep.ask(BEGIN);
      expect(await health()).toEqual({ status: 'ok', database: engine, openGames: 1 });
      const closed = once(asleep, 'closed');
      vi.advanceTimersByTime(180_000);
      await closed;
      expect(await health()).toMatchObject({ openGames: 0 });
      expect((await joined(url, game, tokens.watcher)).shared.game.battle.turn).toBe(1);
    } finally {
      vi.useRealTimers();
    }
  });
});
