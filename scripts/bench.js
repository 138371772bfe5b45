// Usage: npm run bench [-- NAME...]. Runs bench/NAME.bench.ts, or all of them.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ensureInstalled } from './install.js';
import { ROOT } from './root.js';
import { fail, node } from './run.js';

const SUFFIX = '.bench.ts';

const all = readdirSync(join(ROOT, 'bench'))
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const names = process.argv.length > 2 ? process.argv.slice(2) : all;
const unknown = names.find((name) => !all.includes(name));
if (unknown !== undefined) fail(`There is no bench "${unknown}". The benches are: ${all.join(', ')}.`);

ensureInstalled();
const { bundleBench } = await import('./build/bench.js');

// Each has a process to itself, so that none warms or clutters the engine for the next.
const short = [];
for (const name of names) if (!node([await bundleBench(name + SUFFIX)])) short.push(name);
if (short.length > 0) fail(`Missed a target or broke: ${short.join(', ')}.`);
