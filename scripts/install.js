// Runs before anything is installed, so it imports only from Node.
import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MANIFEST, ROOT } from './root.js';
import { fail, npmCommand, run } from './run.js';

function packagesIn(lockfile) {
  return JSON.parse(readFileSync(lockfile, 'utf8')).packages;
}

/** Compares the lockfile with the one that npm leaves in node_modules once an install is complete. */
export function needsInstall(root) {
  const folder = join(root, 'node_modules');
  // A linked folder belongs to another checkout, and `npm ci` would empty it.
  if (lstatSync(folder, { throwIfNoEntry: false })?.isSymbolicLink()) return false;
  try {
    const installed = packagesIn(join(folder, '.package-lock.json'));
    return Object.entries(packagesIn(join(root, 'package-lock.json'))).some(
      ([path, { version, optional }]) =>
        path in installed ? installed[path].version !== version : path !== '' && !optional,
    );
  } catch {
    return true;
  }
}

function checkNode() {
  const least = MANIFEST.engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(least, 'en', { numeric: true }) < 0) {
    fail(`Bordada needs Node ${least} or later; this is ${process.versions.node}.`);
  }
}

export function ensureInstalled() {
  checkNode();
  if (!needsInstall(ROOT)) return;
  console.error('Installing the dependencies…');
  // NODE_ENV=production leaves out the build's tools, and an outer npm hands down its own flags.
  const flags = ['--include=dev', '--include=optional', '--global=false', '--dry-run=false', '--json=false'];
  const quiet = ['--ignore-scripts', '--no-audit', '--no-fund'];
  // Standard output is left to the caller: `npm pack` prints the tarball's name there.
  if (!run(...npmCommand(['ci', ...flags, ...quiet]), { stdio: ['ignore', 2, 2] })) {
    fail('The dependencies could not be installed; npm says why above.');
  }
}
