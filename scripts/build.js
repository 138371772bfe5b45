// Usage: node scripts/build.js [--out FOLDER | --for-tests] [web] [cli] [library]
// With --for-tests it skips a part whose sources have not changed, and compresses the page less.
import { rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { ensureInstalled } from './install.js';
import { ROOT } from './root.js';
import { digestOfSources, staleParts, stamp } from './stamp.js';

ensureInstalled();

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { out: { type: 'string' }, 'for-tests': { type: 'boolean' } },
});
const forTests = values['for-tests'];

const PARTS = {
  web: async (dist) => (await import('./build/web.js')).buildPage(dist, forTests),
  cli: async (dist) => (await import('./build/node.js')).buildCommand(dist),
  library: async (dist) => (await import('./build/node.js')).buildLibrary(dist),
};

const unknown = positionals.find((part) => !Object.hasOwn(PARTS, part));
if (unknown !== undefined) {
  console.error(`There is no part "${unknown}" to build. The parts are: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}

// A test runner sets this to "test", which would give a development build.
process.env.NODE_ENV = 'production';

const dist = values.out ? resolve(values.out) : join(ROOT, 'dist');
if (positionals.length === 0 && !values.out) rmSync(dist, { recursive: true, force: true });
const parts = positionals.length > 0 ? positionals : Object.keys(PARTS);
const sources = digestOfSources();
for (const part of forTests ? staleParts(parts) : parts) {
  await PARTS[part](dist);
  // The library has no folder of its own to stamp, and only the packed install tests its build.
  if (!values.out && part !== 'library') stamp(part, sources);
}
