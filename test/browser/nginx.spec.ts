import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '../../scripts/free-port.js';
import { BIN, ROOT } from '../../scripts/root.js';
import { startServing } from '../../scripts/serving.js';
import { selfSigned } from '../support/certificate.js';
import { readQrCode } from '../support/qr-code.js';
import { lacks } from '../support/wide.js';
import { startProgram } from './drivers/driver.js';
import { button, importGame, linkFor, shareAsBlue, strip, test as base } from './sharing-support.js';
import { expect, PHONE, wide } from './support.js';

/** The settings that the manual gives. */
const [, LOCATION] = /```nginx\n(.*?)```/s.exec(readFileSync(join(ROOT, 'docs', 'hosting.md'), 'utf8'));

async function startNginx(folder: string, port: number, target: string) {
  const { key, certificate } = selfSigned(folder);
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path ${use};`);
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; events {}
    http {
      access_log off; ${paths.join(' ')}
      server {
        listen 127.0.0.1:${port} ssl; ssl_certificate ${certificate}; ssl_certificate_key ${key};
        ${LOCATION.replace('http://127.0.0.1:1805/', target)}
      }
    }`,
  );
  const nginx = startProgram('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr']);
  await nginx.until(() => fetch(`http://127.0.0.1:${port}/`).catch(() => null));
  return nginx;
}

const test = base.extend({
  ignoreHTTPSErrors: true,
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  baseURL: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'bordada-nginx-'));
    const port = await freePort();
    const url = `https://127.0.0.1:${port}/mar/`;
    const server = await startServing([BIN, 'serve', '--port', '0', '--public-url', url]);
    try {
      const nginx = await startNginx(folder, port, server.url);
      await use(url);
      await nginx.stop();
    } finally {
      await server.stop();
      rmSync(folder, { recursive: true, force: true });
    }
  },
});

test.describe('behind nginx, with https, in a folder', wide, () => {
  test.skip(lacks('nginx', 'openssl', 'zbarimg'));

  test('a player joins by the QR code, and sees the orders', async ({ page: blue, device, baseURL }) => {
    await blue.goto(baseURL.slice(0, -1));
    await expect(blue).toHaveURL(new RegExp(`^${baseURL}`));
    await importGame(blue);
    await shareAsBlue(blue);
    await button(blue, 'Links to this game').click();
    const link = await linkFor(blue, 'Red');
    const scanned = readQrCode(await blue.getByRole('dialog').getByRole('img', { name: /QR/ }).screenshot());
    expect(scanned).toBe(link);
    expect(link).toContain(`${baseURL}#/shared/`);
    await button(blue, 'Close').click();

    const red = await device(scanned, PHONE);
    await expect(strip(blue)).toContainText('Red online');
    await blue.locator('.action.primary').click();
    await expect(red.locator('.battle')).toHaveAttribute('data-orders', '1');
  });
});
