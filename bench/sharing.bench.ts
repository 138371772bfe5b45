// 500 games, each between two connections and giving an order a second, on the built server and its SQLite.
import { closeSync, fsyncSync, mkdtempSync, openSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout } from 'node:timers/promises';
import { BIN } from '../scripts/root.js';
import { buildOrFail } from '../scripts/run.js';
import { startServing } from '../scripts/serving.js';
import { newGame, play } from '../src/battle/record.js';
import { awaitedSide } from '../src/battle/state.js';
import { captainNamed } from '../src/captain/captains.js';
import { writeRecord } from '../src/files/record/record.js';
import { builtInSetup } from '../src/files/scenarios.js';
import { sideOfSeat } from '../src/protocol/seats.js';
import { DEFAULT_RULESET } from '../src/rules/ruleset.js';
import { Player, share } from '../test/support/player.js';
import { megabytesOf } from './memory.js';
import { report } from './report.js';

const GAMES = 500;
const SECONDS = 30;

const setup = builtInSetup('skirmish');
const captain = captainNamed('plain', 1);

/** Games are shared at different stages, so that the orders timed include shots and not only the approach. */
function stages() {
  const records = [];
  let game = newGame(DEFAULT_RULESET, setup, 'bench');
  while (game.battle.result === null && records.length < 60) {
    records.push(writeRecord(game.record));
    const played = play(game, captain.order(game.battle));
    if (played.status === 'taken') game = played.game;
  }
  return records;
}

async function seat(url: string, record: string) {
  const { game, tokens } = await share(url, record);
  const players = [new Player(game, tokens['side-1']!), new Player(game, tokens['side-2']!)] as const;
  for (const player of players) await player.join(url);
  return players;
}

/** The seconds from sending each order until the other player's copy of the game shows it. */
async function timeOrders([one, two]: readonly [Player, Player], first: number) {
  const times = [];
  for (let second = 0; second < SECONDS; second++) {
    await setTimeout(first + second * 1000 - performance.now());
    const { battle } = one.shared.game;
    if (battle.result !== null) throw new Error('A game ended before the bench did.');
    const [giver, other] = awaitedSide(battle) === sideOfSeat(setup, 'side-2') ? [two, one] : [one, two];
    const order = captain.order(battle);
    const sent = performance.now();
    const seen = other.reach(other.shared.revision + 1).then(() => performance.now());
    const outcome = await giver.ask({ type: 'order', order });
    if (outcome?.status !== 'taken') throw new Error(`An order was not taken: ${JSON.stringify(outcome)}`);
    times.push(((await seen) - sent) / 1000);
  }
  return times;
}

function percentile(times: number[], share: number) {
  return times.sort((a, b) => a - b)[Math.ceil(times.length * share) - 1]!;
}

/** The least that a durable order can cost on this disk. */
function timeDisk() {
  const folder = mkdtempSync(join(tmpdir(), 'bordada-disk-'));
  const file = openSync(join(folder, 'probe'), 'w');
  const times = Array.from({ length: 1000 }, () => {
    const start = performance.now();
    writeSync(file, Buffer.alloc(4096));
    fsyncSync(file);
    return (performance.now() - start) / 1000;
  });
  closeSync(file);
  rmSync(folder, { recursive: true });
  return times;
}

buildOrFail('--for-tests', 'web', 'cli');
const server = await startServing([BIN, 'serve', '--port', '0']);
try {
  const records = stages();
  const games = [];
  while (games.length < GAMES) games.push(await seat(server.url, records[games.length % records.length]!));
  const start = performance.now() + 1000;
  const pauses = monitorEventLoopDelay();
  pauses.enable();
  const times = (
    await Promise.all(games.map((game, at) => timeOrders(game, start + (at * 1000) / GAMES)))
  ).flat();
  const what = `${GAMES} shared games, order to other player`;
  report(`${what}, 99th percentile`, { value: percentile(times, 0.99), unit: 's' }, { atMost: 0.05 });
  // A pause that the players' own process shares is the machine's, not the server's.
  const own = { peer: "the longest pause of the players' process", theirs: pauses.max / 1e9 };
  report(`${what}, slowest`, { value: percentile(times, 1), unit: 's' }, own);
  const disk = { peer: 'one write and fsync', theirs: percentile(timeDisk(), 0.5) };
  report(`${what}, median`, { value: percentile(times, 0.5), unit: 's' }, disk);
  report(
    `${GAMES} shared games, the server's peak memory`,
    { value: megabytesOf(server.pid!), unit: 'MB' },
    { atMost: 300 },
  );
} finally {
  await server.stop();
}
