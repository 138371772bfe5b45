import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { emptyDatabase } from '../../test/support/sharing.js';
import { SHARING_LIMITS } from '../protocol/limits.js';
import { addressesOf, listen } from './listen.js';
import { createServer } from './server.js';
import { GameStore } from './store/store.js';

const folder = mkdtempSync(join(tmpdir(), 'bordada página '));
mkdirSync(join(folder, 'web', 'assets'), { recursive: true });
writeFileSync(join(folder, 'beside.txt'), 'not of the page');
for (const file of ['index.html', 'assets/index-a1.js']) {
  writeFileSync(join(folder, 'web', file), file);
  writeFileSync(join(folder, 'web', `${file}.gz`), gzipSync(file));
  writeFileSync(join(folder, 'web', `${file}.br`), brotliCompressSync(file));
}
afterAll(() => rmSync(folder, { recursive: true }));

async function made() {
  const server = await createServer({
    page: pathToFileURL(join(folder, 'web/')),
    store: await GameStore.open(await (await emptyDatabase('sqlite')).open()),
    workers: { close: vi.fn() },
    limits: SHARING_LIMITS,
    publicUrl: null,
    logTo: { write: vi.fn() },
  });
  onTestFinished(() => server.close());
  return server;
}

const get = async (url, headers = {}) => (await made()).inject({ url, headers });

test('the page is asked after every time, and sent again only if it has changed', async () => {
  const { body, headers } = await get('/');
  expect(body).toBe('index.html');
  expect(headers['cache-control']).toBe('no-cache');
  expect((await get('/', { 'if-none-match': headers.etag })).statusCode).toBe(304);
});

test('an asset is kept for good, but not a missing one', async () => {
  expect((await get('/assets/index-a1.js')).headers['cache-control']).toContain('immutable');
  const missing = await get('/assets/index-b2.js');
  expect(missing.statusCode).toBe(404);
  expect(missing.headers['cache-control']).toBeUndefined();
});

test.each([
  ['gzip, deflate, br', 'br'],
  ['gzip, deflate', 'gzip'],
  ['identity', undefined],
])('a browser that takes %s is sent %s', async (accepted, encoding) => {
  for (const [url, type] of [
    ['/', 'text/html'],
    ['/assets/index-a1.js', 'javascript'],
  ]) {
    const { headers } = await get(url, { 'accept-encoding': accepted });
    expect(headers['content-encoding']).toBe(encoding);
    expect(headers['content-type']).toContain(type);
    expect(headers.vary).toMatch(/accept-encoding/i);
  }
});

test('the policy allows only our own scripts, and plain http', async () => {
  const { headers } = await get('/');
  expect(headers['content-security-policy']).toContain("default-src 'self'");
  expect(headers['content-security-policy']).not.toMatch(/unsafe|upgrade-insecure-requests/);
  expect(headers['strict-transport-security']).toBeUndefined();
});

test.each(['/../beside.txt', '/%2e%2e/beside.txt', '/..%2fbeside.txt', '/assets/', '/%00', '/%zz'])(
  '%s is refused',
  async (url) => expect([400, 403, 404]).toContain((await get(url)).statusCode),
);

test('a busy port is passed over for the next, or reported if it is the last', async () => {
  const first = await listen(await made(), [0]);
  const busy = first.port;
  expect(await listen(await made(), [busy])).toEqual({ ok: false, why: 'busy' });
  const second = await listen(await made(), [busy, 0]);
  expect(second.port).not.toBe(busy);
  expect(await (await fetch(`http://127.0.0.1:${second.port}/`)).text()).toBe('index.html');
});

test('a port that needs privileges is reported as such', async () => {
  const server = { listen: vi.fn().mockRejectedValue({ code: 'EACCES' }) };
  expect(await listen(server, [80])).toEqual({ ok: false, why: 'forbidden' });
});

test('an address that is not ours is reported as such, with no other port tried', async () => {
  const server = { listen: vi.fn().mockRejectedValue({ code: 'EADDRNOTAVAIL' }) };
  expect(await listen(server, [1805, 1806], 'elsewhere')).toEqual({ ok: false, why: 'noSuchHost' });
  expect(server.listen).toHaveBeenCalledOnce();
});

test.each([
  ['127.0.0.1', 'http://127.0.0.1:1805/', []],
  ['::1', 'http://[::1]:1805/', []],
  ['172.17.0.1', 'http://172.17.0.1:1805/', ['http://172.17.0.1:1805/']],
  ['0.0.0.0', 'http://127.0.0.1:1805/', ['http://192.168.1.20:1805/', 'http://172.17.0.1:1805/']],
])("listening on %s, it knows its addresses, the router's first", (address, own, network) => {
  const interfaces = () => ({
    lo: [{ address: '127.0.0.1', family: 'IPv4', internal: true }],
    docker0: [{ address: '172.17.0.1', family: 'IPv4', internal: false }],
    wlan0: [
      { address: 'fe80::1', family: 'IPv6', internal: false },
      { address: '192.168.1.20', family: 'IPv4', internal: false },
    ],
  });
  expect(addressesOf({ address, port: 1805 }, interfaces)).toEqual({ own, network });
});
