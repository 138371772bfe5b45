import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { inject } from 'vitest';
import { BIN, ROOT } from '../../scripts/root.js';

/** Brings a part of dist/ up to date once a run: the first test file to ask does it, and the others wait for its verdict. */
export async function built(part: 'cli' | 'web') {
  const folder = inject('runFolder');
  const verdict = join(folder, `${part}.errors`);
  mkdirSync(folder, { recursive: true });
  if (claim(join(folder, `${part}.claim`))) {
    const script = join(ROOT, 'scripts', 'build.js');
    const build = spawnSync(process.execPath, [script, '--for-tests', part], {
      encoding: 'utf8',
    });
    writeFileSync(`${verdict}.new`, build.status === 0 ? '' : `The ${part} build failed:\n${build.stderr}`);
    renameSync(`${verdict}.new`, verdict);
  }
  while (!existsSync(verdict)) await setTimeout(50);
  const errors = readFileSync(verdict, 'utf8');
  if (errors) throw new Error(errors);
}

function claim(path: string) {
  try {
    mkdirSync(path);
    return true;
  } catch (error) {
    if (error.code === 'EEXIST') return false;
    throw error;
  }
}

// Importing this module builds the command, so only the tests that need it pay.
await built('cli');

export const COMMAND = BIN;

/** This process's environment with an English locale, and then `env`. */
export function commandEnv(env: NodeJS.ProcessEnv = {}) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(LANG|LC_|(NO|FORCE)_COLOR)/.test(name),
  );
  return { ...Object.fromEntries(inherited), LANG: 'en_GB.UTF-8', ...env };
}

/** Runs `bordada` to its end, from the project's root unless `cwd` is given. */
export function bordada(args: string[], options: Pick<SpawnSyncOptions, 'input' | 'cwd' | 'env'> = {}) {
  const { status, stdout, stderr, error } = spawnSync(process.execPath, [COMMAND, ...args], {
    cwd: ROOT,
    encoding: 'utf8',
    maxBuffer: Infinity,
    timeout: 120_000,
    ...options,
    env: commandEnv(options.env),
  });
  // The command may refuse its input before it has read it all.
  if (error && error.code !== 'EPIPE') throw error;
  return { status, stdout, stderr };
}
