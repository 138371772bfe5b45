// A throwaway PostgreSQL for the tests, on loopback.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  appendFileSync,
  chownSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { freePort } from './free-port.js';

const DEBIANS = '/usr/lib/postgresql';

export const NO_POSTGRES = 'No PostgreSQL server is installed, so the tests on PostgreSQL are skipped.';

/** PostgreSQL will not run as root. */
function runner() {
  if (process.getuid?.() !== 0) return {};
  const [uid, gid] = ['-u', '-g'].map(
    (flag) => spawnSync('id', [flag, 'postgres'], { encoding: 'utf8' }).stdout,
  );
  return uid && gid ? { uid: Number(uid), gid: Number(gid) } : null;
}

/** The folder of the server's programs, or undefined if there is none that can be run. */
export function findPostgres() {
  const debians = existsSync(DEBIANS) ? readdirSync(DEBIANS).sort((a, b) => b - a) : [];
  const folders = [
    ...debians.map((version) => join(DEBIANS, version, 'bin')),
    ...(process.env.PATH ?? '').split(delimiter),
  ];
  const found = folders.find((folder) =>
    ['initdb', 'postgres'].every((name) => existsSync(join(folder, name))),
  );
  return found && runner() ? found : undefined;
}

/** From then on the server takes only encrypted connections. */
function demandTls(data, { key, certificate }, { uid, gid }) {
  for (const [from, name] of [
    [key, 'server.key'],
    [certificate, 'server.crt'],
  ]) {
    writeFileSync(join(data, name), readFileSync(from), { mode: 0o600 });
    if (uid) chownSync(join(data, name), uid, gid);
  }
  appendFileSync(join(data, 'postgresql.conf'), 'ssl = on\n');
  writeFileSync(join(data, 'pg_hba.conf'), 'hostssl all all 127.0.0.1/32 trust\n');
}

/**
 * `halt` stops it as a crash would and `resume` starts it again, at the same `url`; `remove` leaves nothing.
 * @param {string} programs
 * @param {{ key: string, certificate: string }} [tls] Paths of files.
 */
export async function startPostgres(programs, tls) {
  const folder = mkdtempSync(join(tmpdir(), 'bordada-postgres-'));
  const user = runner();
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { ...process.env, LC_ALL: 'C' } };
  const data = join(folder, 'data');
  const flags = ['-D', data, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-sync'];
  const made = spawnSync(join(programs, 'initdb'), flags, { ...options, encoding: 'utf8' });
  if (made.status !== 0) throw new Error(`initdb failed: ${made.error?.message ?? made.stderr}`);
  if (tls) demandTls(data, tls, user);
  const port = await freePort();
  let halt;

  async function resume() {
    const settings = ['-D', data, '-h', '127.0.0.1', '-p', String(port), '-k', '', '-N', '200'];
    const child = spawn(join(programs, 'postgres'), settings, {
      ...options,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    const closed = once(child, 'close');
    const quit = () => child.kill('SIGQUIT');
    process.once('exit', quit);
    halt = async () => {
      process.off('exit', quit);
      quit();
      await closed;
    };
    let output = '';
    await new Promise((resolve, reject) => {
      child.stderr.on(
        'data',
        (text) => (output += text).includes('ready to accept connections') && resolve(),
      );
      closed.then(() => reject(new Error(`PostgreSQL did not start:\n${output}`)), reject);
    });
  }

  await resume();
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    halt: () => halt(),
    resume,
    async remove() {
      await halt();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
