import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, symlinkSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import Libsql from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../scripts/root.js';
import { startServing } from '../scripts/serving.js';
import { usualFolder } from '../src/cli/serve/storage.js';
import { bordada, built, COMMAND, commandEnv } from './support/command.js';
import { folderWith } from './support/folder.js';
import { pictureOfBlocks, readQrCode } from './support/qr-code.js';
import { lacks } from './support/wide.js';

await built('web');

async function serve(...flags) {
  const server = await startServing([COMMAND, 'serve', ...flags], { env: commandEnv() });
  onTestFinished(() => server.stop());
  return { ...server, port: new URL(server.url).port };
}

test('the built page is served on loopback, compressed', async () => {
  const { url } = await serve('--port', '0');
  expect(new URL(url).hostname).toBe('127.0.0.1');
  const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text());
  const response = await fetch(new URL(script, url), { headers: { 'accept-encoding': 'gzip' } });
  expect(response.headers.get('content-encoding')).toBe('gzip');
  expect(response.headers.get('cache-control')).toContain('immutable');
  expect(await response.text()).not.toBe('');
});

// Windows has no signals to send to a child.
test.skipIf(process.platform === 'win32').each(['SIGINT', 'SIGTERM'])(
  '%s stops it cleanly, though a request is half sent',
  async (signal) => {
    const server = await serve('--port', '0');
    const socket = connect(Number(server.port), '127.0.0.1').on('error', () => undefined);
    await once(socket, 'connect');
    socket.write('GET / HTTP/1.1\r\n');
    expect(await server.stop(signal)).toBe(0);
    socket.destroy();
  },
);

test('without --port, a second server moves on to a free port and says so', async () => {
  const first = await serve();
  const second = await serve();
  expect(second.port).not.toBe(first.port);
  expect((await fetch(second.url)).status).toBe(200);
  await expect.poll(second.output).toContain('was not free');
});

test('a busy port that was asked for is an error, in either language', async () => {
  const { port } = await serve('--port', '0');
  const flags = ['serve', '--port', port, '--data', folderWith()];
  expect(bordada(flags)).toEqual({
    status: 2,
    stdout: '',
    stderr: `bordada: port ${port} is in use by another program; choose another with --port\n`,
  });
  expect(bordada([...flags, '--lang', 'pt']).stderr).toContain(`a porta ${port} está`);
});

test.each(['http', '-1', '65536', '80.5', '1e3', ''])('"%s" is no port', (port) => {
  const { status, stderr } = bordada(['serve', `--port=${port}`]);
  expect(status).toBe(2);
  expect(stderr).toContain('from 0 to 65535');
});

test('the address comes first, then how to let phones in and where games are kept', async () => {
  const folder = join(folderWith(), 'new', 'folder');
  const { url, output } = await serve('--port', '0', '--data', folder);
  await expect.poll(output).toContain('Ctrl+C');
  expect(output().split('\n').slice(0, 3)).toEqual([
    `Bordada is at ${url}`,
    expect.stringContaining('--host'),
    `Shared games are kept in ${folder}`,
  ]);
  expect(existsSync(join(folder, 'bordada.sqlite'))).toBe(true);
});

test('the address for other devices is printed with its QR code, or said to be missing', async () => {
  const proxied = await serve(
    '--port',
    '0',
    '--host',
    '127.0.0.1',
    '--public-url',
    'https://example.org/mar',
  );
  await expect
    .poll(proxied.output)
    .toMatch(/Other devices open https:\/\/example.org\/mar\/\n\n( {2}[█▀▄ ]{29}\n){15}/);
  await expect.poll((await serve('--port', '0', '--host', '127.0.0.1')).output).toContain('on no network');
});

test.skipIf(lacks('zbarimg'))('the printed QR code reads as the address', async () => {
  const url = 'https://example.org/clube%20naval/mar/';
  const { output } = await serve('--port', '0', '--public-url', url);
  await expect.poll(output).toContain('Ctrl+C');
  expect(readQrCode(pictureOfBlocks(output().match(/(?<=^ {2})[█▀▄ ]+$/gm)))).toBe(url);
});

test('where libsql has no binary, the page is served, and sharing says that it is off', async () => {
  const copy = folderWith();
  for (const path of ['bin', 'package.json', 'dist/cli', 'dist/web', 'node_modules/libsql'])
    cpSync(join(ROOT, path), join(copy, path), { recursive: true });
  for (const name of readdirSync(join(ROOT, 'node_modules')).filter((each) => !/libsql|^\./.test(each)))
    symlinkSync(join(ROOT, 'node_modules', name), join(copy, 'node_modules', name), 'junction');
  const { url, output, stop } = await startServing(
    [join(copy, 'bin', 'bordada.js'), 'serve', '--port', '0'],
    {
      env: commandEnv(),
    },
  );
  onTestFinished(() => stop());
  await expect.poll(output).toMatch(/Sharing is off.*Cannot find module '@libsql.*DATABASE_URL/);
  expect(await (await fetch(url)).text()).toContain('<title>Bordada');
  expect(await (await fetch(`${url}api/server`)).json()).toEqual({ error: 'sharing-off' });
  expect((await fetch(`${url}healthz`)).status).toBe(503);
});

test.each([
  ['linux', {}, '/h/.local/share/bordada'],
  ['linux', { XDG_DATA_HOME: '/d' }, '/d/bordada'],
  ['linux', { XDG_DATA_HOME: 'relative' }, '/h/.local/share/bordada'],
  ['darwin', {}, '/h/Library/Application Support/bordada'],
  ['win32', { LOCALAPPDATA: '/l' }, '/l/bordada'],
])('on %s with %o, the data folder is %s', (platform, env, folder) => {
  expect(usualFolder(env, platform, '/h')).toBe(join(folder));
});

test('a data folder that cannot be used is an error that says why', () => {
  const folder = folderWith({
    file: '',
    'odd/bordada.sqlite': 'not a database. '.repeat(100),
    'later/x': '',
  });
  new Libsql(join(folder, 'later/bordada.sqlite')).exec('create table migrations as select 99 as version');
  for (const [path, why] of [
    ['file', 'it is a file, not a folder; choose another folder with --data'],
    ['file/inside', 'part of the path is not a folder'],
    ['odd', 'bordada.sqlite there is not a database'],
    ['later', 'made by a later Bordada (its version is 99'],
  ]) {
    const { status, stderr } = bordada(['serve', '--port', '0', '--data', join(folder, path)]);
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining(why) });
  }
});

test.each([
  ['mysql://ana:segredo@127.0.0.1/club', 'must begin with postgres://'],
  [`postgres://ana:segredo@/club?host=/no/such/folder`, 'cannot be used'],
  ['postgres://ana:segredo@[/club', 'cannot be used'],
])('DATABASE_URL=%s is an error that keeps the password to itself', (DATABASE_URL, why) => {
  const { status, stderr } = bordada(['serve', '--port', '0'], { env: { DATABASE_URL } });
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining(why) });
  expect(stderr).not.toContain('segredo');
});
