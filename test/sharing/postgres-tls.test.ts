import { spawnSync } from 'node:child_process';
import { expect, onTestFinished, test } from 'vitest';
import { findPostgres, startPostgres } from '../../scripts/postgres.js';
import { startServing } from '../../scripts/serving.js';
import { tlsAttempts } from '../../src/server/store/postgres-tls.js';
import { selfSigned } from '../support/certificate.js';
import { built, COMMAND, commandEnv } from '../support/command.js';
import { folderWith } from '../support/folder.js';
import { emptyDatabase, POSTGRES } from '../support/sharing.js';
import { lacks } from '../support/wide.js';

await built('web');

test.each([
  ['', {}, ['require', 'disable']],
  ['', { PGSSLMODE: 'verify-full' }, ['verify-full']],
  ['?sslmode=allow', { PGSSLMODE: 'verify-full' }, ['disable', 'require']],
  ['?sslmode=require', {}, ['require']],
  ['?sslmode=no-verify', {}, ['require']],
  ['?sslmode=verify-ca', {}, ['verify-full']],
  ['?sslmode=verify-ca&sslrootcert=ca.pem', {}, ['verify-ca']],
  ['?ssl=true', {}, [undefined]],
])('a URL that ends in "%s", with %o, is tried as %o', (query, env, modes) => {
  const attempts = tlsAttempts(`postgres://ana@db/club${query}`, env);
  expect(attempts.map((url) => new URL(url).searchParams.getAll('sslmode').at(-1))).toEqual(modes);
});

async function serves(database: string) {
  const options = { database, env: commandEnv() };
  const server = await startServing([COMMAND, 'serve', '--port', '0'], options).catch((error) => {
    expect(error.message).toContain('DATABASE_URL cannot be used');
  });
  if (!server) return false;
  const { ok } = await fetch(`${server.url}healthz`);
  await server.stop();
  return ok;
}

async function expectAsPsql(url: string, outcomes: Record<string, boolean>) {
  for (const [query, works] of Object.entries(outcomes)) {
    const psql = spawnSync('psql', ['-Xw', '-c', 'select 1', url + query]).status === 0;
    expect({ psql, bordada: await serves(url + query) }, query).toEqual({ psql: works, bordada: works });
  }
}

const skip = POSTGRES === null || lacks('openssl', 'psql');

test('with a self-signed certificate, each sslmode does as in psql', { skip, timeout: 180_000 }, async () => {
  const [ours, another] = [selfSigned(folderWith()), selfSigned(folderWith())];
  const cluster = await startPostgres(findPostgres(), ours);
  onTestFinished(cluster.remove);
  await expectAsPsql(cluster.url, {
    '': true,
    '?sslmode=disable': false,
    '?sslmode=allow': true,
    '?sslmode=require': true,
    [`?sslmode=require&sslrootcert=${another.certificate}`]: false,
    '?sslmode=verify-ca': false,
    [`?sslmode=verify-ca&sslrootcert=${ours.certificate}`]: true,
    [`?sslmode=verify-full&sslrootcert=${ours.certificate}`]: false,
  });
});

test('with a server that has no TLS, each sslmode does as in psql', { skip }, async () => {
  const { url } = await emptyDatabase('postgres');
  await expectAsPsql(url, { '?sslmode=prefer': true, '?sslmode=require': false });
});
