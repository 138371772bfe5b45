// Tells whether a part of dist/ was built from the sources as they are now.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './root.js';

const SOURCES = [
  'src',
  'examples',
  'bin',
  'scripts',
  'vite.config.ts',
  'tsconfig.json',
  'package.json',
  'package-lock.json',
];
const TEST = /\.test\.tsx?$/;

function filesUnder(path) {
  if (!existsSync(path)) return [];
  if (statSync(path).isFile()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

function digestOf(paths) {
  const hash = createHash('sha256').update(process.version);
  for (const file of paths.flatMap(filesUnder)) {
    if (!TEST.test(file)) hash.update(`\0${file}\0`).update(readFileSync(file));
  }
  return hash.digest('hex');
}

export const digestOfSources = (root = ROOT) => digestOf(SOURCES.map((path) => join(root, path)));

/** What was built counts too, since any tool may write to dist/. */
const stampOf = (part, sources, root) => `${sources} ${digestOf([join(root, 'dist', part)])}`;
const stampFile = (part, root) => join(root, '.cache', `${part}.stamp`);

/** `sources` is the digest from before the build, so that an edit made during it leaves the part stale. */
export function stamp(part, sources, root = ROOT) {
  mkdirSync(join(root, '.cache'), { recursive: true });
  writeFileSync(stampFile(part, root), stampOf(part, sources, root));
}

export function staleParts(parts, root = ROOT) {
  const sources = digestOfSources(root);
  return parts.filter((part) => {
    const file = stampFile(part, root);
    return !existsSync(file) || readFileSync(file, 'utf8') !== stampOf(part, sources, root);
  });
}
