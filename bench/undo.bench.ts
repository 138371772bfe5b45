// An order and its undo, in a record and in one ten times as long: through the library, and on the built server.
import assert from 'node:assert/strict';
import { BIN } from '../scripts/root.js';
import { buildOrFail } from '../scripts/run.js';
import { startServing } from '../scripts/serving.js';
import { writeRecord } from '../src/files/record/record.js';
import { openBattle } from '../src/index.js';
import { Player, share } from '../test/support/player.js';
import { longRecord } from './long-record.js';
import { race } from './race.js';
import { report } from './report.js';

const ORDERS = 30_000;
const ROUNDS = 40;
/** It costs the engine the same in any battle, so only the record's length differs. */
const ORDER = { type: 'adjust', wind: 90 } as const;

const record = longRecord(ORDERS);
const long = writeRecord(record);
const short = writeRecord({ ...record, entries: record.entries.slice(0, ORDERS / 10) });

function compare(where: string, times: { long: number; short: number }) {
  report(
    `An order and its undo after ${ORDERS.toLocaleString('en-GB')} orders, ${where}`,
    { value: times.long, unit: 's' },
    { peer: 'after a tenth as many', theirs: times.short, timesAsMuch: 2 },
  );
}

function inLibrary(text: string) {
  const battle = openBattle(text);
  return () => {
    assert(battle.give(ORDER).taken);
    battle.undo();
  };
}

/** The player's copy of the game is left as it was, so that only the server is timed. */
async function onServer(url: string, text: string) {
  const { game, tokens } = await share(url, text);
  const umpire = new Player(game, tokens.umpire!);
  await umpire.join(url);
  let { revision } = umpire.shared;
  umpire.socket
    .removeAllListeners('message')
    .on('message', (data) => umpire.emit('message', JSON.parse(String(data))));
  return async () => {
    const start = performance.now();
    for (const request of [
      { type: 'order', order: ORDER },
      { type: 'undo', count: 1 },
    ] as const) {
      assert.equal((await umpire.ask(request, { revision: revision++ }))?.status, 'taken');
    }
    return (performance.now() - start) / 1000;
  };
}

compare('in the library', race({ long: inLibrary(long), short: inLibrary(short) }, 10));

buildOrFail('--for-tests', 'web', 'cli');
const server = await startServing([BIN, 'serve', '--port', '0']);
try {
  const [inLong, inShort] = [await onServer(server.url, long), await onServer(server.url, short)];
  const times = { long: [] as number[], short: [] as number[] };
  for (let round = 0; round < ROUNDS; round++) {
    times.long.push(await inLong());
    times.short.push(await inShort());
  }
  const median = (all: number[]) => all.sort((a, b) => a - b)[ROUNDS / 2]!;
  compare('on the server', { long: median(times.long), short: median(times.short) });
} finally {
  await server.stop();
}
