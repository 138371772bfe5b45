// Usage: node scripts/build.js [--out FOLDER] [web] [cli] [library]
import { rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { ensureInstalled } from './install.js';
import { ROOT } from './root.js';

ensureInstalled();
const { buildCommand, buildLibrary } = await import('./build/node.js');
const { buildPage } = await import('./build/web.js');

const PARTS = { web: buildPage, cli: buildCommand, library: buildLibrary };

const { values, positionals } = parseArgs({ allowPositionals: true, options: { out: { type: 'string' } } });
const unknown = positionals.find((part) => !Object.hasOwn(PARTS, part));
if (unknown !== undefined) {
  console.error(`There is no part "${unknown}" to build. The parts are: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}

// A test runner sets this to "test", which would give a development build.
process.env.NODE_ENV = 'production';

const dist = values.out ? resolve(values.out) : join(ROOT, 'dist');
if (positionals.length === 0 && !values.out) rmSync(dist, { recursive: true, force: true });
for (const part of positionals.length > 0 ? positionals : Object.keys(PARTS)) await PARTS[part](dist);
