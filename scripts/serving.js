import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/**
 * Runs a script with Node until it prints an address. `stop` resolves to its exit code. For tests and benches:
 * unless `database` (a PostgreSQL URL) or `--data` says otherwise, its games go in a folder that ends with it.
 * `through` is a command to run Node with.
 * @param {string[]} args
 * @param {{ database?: string, through?: string[], env?: NodeJS.ProcessEnv, cwd?: string }} options
 */
export async function startServing(args, { database, through = [], env = process.env, ...options } = {}) {
  const folder = database || args.includes('--data') ? null : mkdtempSync(join(tmpdir(), 'bordada-data-'));
  const [program, ...all] = [...through, process.execPath, ...args, ...(folder ? ['--data', folder] : [])];
  const child = spawn(program, all, {
    ...options,
    env: { ...env, DATABASE_URL: database },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const closed = once(child, 'close').finally(
    () => folder && rmSync(folder, { recursive: true, force: true }),
  );
  let output = '';
  /** @type {string} */
  const url = await new Promise((resolve, reject) => {
    child.stderr.setEncoding('utf8').on('data', (text) => (output += text));
    child.stdout.setEncoding('utf8').on('data', (text) => {
      output += text;
      const address = /http:\/\/[\w.]+:\d+\//.exec(output);
      if (address) resolve(address[0]);
    });
    closed.then(() => reject(new Error(`The server ended without an address:\n${output}`)), reject);
  });
  const stop = async (signal = 'SIGTERM') => {
    child.kill(signal);
    const [code] = await closed;
    return code;
  };
  return { url, stop, pid: child.pid, output: () => output };
}
