// Five games of 19 MB shared at once with the built server, and small ones meanwhile.
import { setTimeout } from 'node:timers/promises';
import { BIN } from '../scripts/root.js';
import { buildOrFail } from '../scripts/run.js';
import { startServing } from '../scripts/serving.js';
import { writeRecord } from '../src/files/record/record.js';
import { share } from '../test/support/player.js';
import { longRecord } from './long-record.js';
import { megabytesOf } from './memory.js';
import { report } from './report.js';

const BYTES = 19_000_000;
const UPLOADS = 5;

const record = longRecord(40_000);
const cutAt = (orders: number) => writeRecord({ ...record, entries: record.entries.slice(0, orders) });
const lines = writeRecord(record).slice(0, BYTES).split('\n');
const large = cutAt(lines.filter((line) => line.startsWith('{"order"')).length);
const small = cutAt(50);
if (large.length < BYTES) throw new Error(`The record has only ${large.length} bytes.`);

buildOrFail('--for-tests', 'web', 'cli');
const server = await startServing([BIN, 'serve', '--port', '0']);

async function timeUpload(text: string) {
  const start = performance.now();
  await share(server.url, text);
  return (performance.now() - start) / 1000;
}

try {
  await timeUpload(small);
  let sharing = true;
  const all = Promise.all(Array.from({ length: UPLOADS }, () => timeUpload(large))).finally(
    () => (sharing = false),
  );
  const waits = [];
  while (await setTimeout(250).then(() => sharing)) waits.push(await timeUpload(small));
  const first = Math.min(...(await all));
  const what = `${UPLOADS} uploads of 19 MB at once`;
  report(
    `${what}, the server's peak memory`,
    { value: megabytesOf(server.pid!), unit: 'MB' },
    { atMost: 500 },
  );
  report(
    `${what}, the slowest small upload meanwhile`,
    { value: Math.max(...waits), unit: 's' },
    { peer: 'the first large one', theirs: first, timesAsMuch: 0.5 },
  );
} finally {
  await server.stop();
}
