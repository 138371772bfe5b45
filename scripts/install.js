// Runs before anything is installed, so it imports only from Node.
import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MANIFEST, ROOT } from './root.js';
import { fail, npmCommand, run } from './run.js';

function packagesIn(lockfile) {
  return JSON.parse(readFileSync(lockfile, 'utf8')).packages;
}

/** npm leaves out a package's binary without a word when this Node is too old for it, or under `--omit=optional`. */
function lacksBinary({ optionalDependencies = {} }, locked, installed) {
  const forThisSystem = Object.keys(optionalDependencies)
    .map((name) => `node_modules/${name}`)
    .filter(
      (path) => locked[path]?.os?.includes(process.platform) && locked[path].cpu?.includes(process.arch),
    );
  return forThisSystem.length > 0 && !forThisSystem.some((path) => path in installed);
}

/** Compares the lockfile with the one that npm leaves in node_modules once an install is complete. */
export function needsInstall(root) {
  const folder = join(root, 'node_modules');
  // A linked folder belongs to another checkout, and `npm ci` would empty it.
  if (lstatSync(folder, { throwIfNoEntry: false })?.isSymbolicLink()) return false;
  try {
    const installed = packagesIn(join(folder, '.package-lock.json'));
    const locked = packagesIn(join(root, 'package-lock.json'));
    return Object.entries(locked).some(([path, wanted]) =>
      path in installed
        ? installed[path].version !== wanted.version || lacksBinary(wanted, locked, installed)
        : path !== '' && !wanted.optional,
    );
  } catch {
    return true;
  }
}

/** Reads only ranges such as `^20.19.0 || >=22.12.0`. */
export function isInRange(version, range) {
  return range.split(' || ').some((part) => {
    const least = part.replace(/^\D+/, '');
    const isLater = version.localeCompare(least, 'en', { numeric: true }) >= 0;
    return isLater && (part.startsWith('>=') || parseInt(version) === parseInt(least));
  });
}

function checkNode() {
  const range = MANIFEST.engines.node;
  if (isInRange(process.versions.node, range)) return;
  const wanted = range
    .replace(/\^((\d+)\.\d+)\.0/g, '$1 or a later $2')
    .replace(/>=(\d+\.\d+)\.0/, '$1 or later')
    .replaceAll(' || ', ', or Node ');
  fail(
    `Bordada needs Node ${wanted}. This is Node ${process.versions.node}.\n` +
      'Install a newer one from https://nodejs.org, then run the same command again.',
  );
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
