import { readRecord, writeRecord } from '../src/files/record/record.js';
import { longRecord } from './long-record.js';
import { race } from './race.js';
import { report } from './report.js';

const ORDERS = 10_000;

const bytes = new TextEncoder().encode(writeRecord(longRecord(ORDERS)));
const what = `a record of ${ORDERS.toLocaleString('en-GB')} orders (${(bytes.length / 1e6).toFixed(1)} MB)`;

const start = performance.now();
const { record } = readRecord(bytes);
const first = (performance.now() - start) / 1000;
if (record.entries.length !== ORDERS) throw new Error(`the game ended after ${record.entries.length} orders`);

const times = race({
  ours: () => readRecord(bytes),
  theirs: () => JSON.parse(new TextDecoder().decode(bytes)),
});
const parsing = { peer: 'JSON.parse of the same bytes', theirs: times.theirs };
report(`Opening ${what}`, { value: times.ours, unit: 's' }, { ...parsing, timesAsMuch: 2.17 });
report('The same, the first time', { value: first, unit: 's' }, parsing);
