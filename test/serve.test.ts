import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { startServing } from '../scripts/serving.js';
import { bordada, built, COMMAND, commandEnv } from './support/command.js';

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
  expect(bordada(['serve', '--port', port])).toEqual({
    status: 2,
    stdout: '',
    stderr: `bordada: port ${port} is in use by another program; choose another with --port\n`,
  });
  expect(bordada(['serve', '--port', port, '--lang', 'pt']).stderr).toContain(`a porta ${port} está`);
});

test.each(['http', '-1', '65536', '80.5', '1e3', ''])('"%s" is no port', (port) => {
  const { status, stderr } = bordada(['serve', `--port=${port}`]);
  expect(status).toBe(2);
  expect(stderr).toContain('from 0 to 65535');
});
